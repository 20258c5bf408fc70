// Builds the SDK's package in dist/package. It bundles all that it uses, so it has no dependencies.
import fs from "node:fs";
import module from "node:module";
import path from "node:path";
import url from "node:url";
import { build, type InlineConfig } from "tsdown";
import compilerPath from "../node_modules/typescript/lib/getExePath.js";
import { listLicenses } from "../scripts/list-licenses.ts";
import manifest from "./package.json" with { type: "json" };

const { scripts, publishConfig, devDependencies, ...published } = manifest;
const outDir = publishConfig.directory;
const peers = new RegExp(`^(${Object.keys(manifest.peerDependencies).join("|")})(/|$)`);
const nameOf = (subpath: string) => subpath.slice("./".length) || "index";
const entries = Object.fromEntries(
  Object.entries(manifest.exports).map(([subpath, source]) => [nameOf(subpath), source]),
);
const { node: nodeEntry = "", ...webEntries } = entries;

const shared: InlineConfig = {
  config: false,
  outDir,
  clean: false,
  dts: false,
  target: "es2023",
  fixedExtension: false,
  report: false,
  logLevel: "error",
  tsconfig: "../tsconfig.sdk.json",
  deps: { neverBundle: ["#platform", peers], onlyBundle: false },
  outputOptions: { chunkFileNames: "chunks/[name]-[hash].js", comments: { jsdoc: false } },
};

fs.rmSync(outDir, { recursive: true, force: true });
await Promise.all([
  // Web-standard code. It reaches Node.js only through "#platform", which each user's runtime or bundler resolves.
  build({
    ...shared,
    entry: { ...webEntries, platform: "../runtime/src/stores/web-platform.ts" },
    platform: "browser",
    plugins: [listLicenses()],
  }),
  build({
    ...shared,
    entry: { index: nodeEntry, platform: "../runtime/src/node/platform.ts" },
    outDir: `${outDir}/node`,
    platform: "node",
    inputOptions: { resolve: { mainFields: ["module", "main"] } },
    plugins: [listLicenses()],
  }),
  // TypeScript 7 has no compiler API, so its executable writes the declarations.
  build({
    ...shared,
    entry: entries,
    outputOptions: {},
    dts: { emitDtsOnly: true, tsgo: { path: compilerPath({ fs, module, path, url }) } },
  }),
]);

const exports = Object.keys(manifest.exports).map((subpath) => {
  const name = nameOf(subpath);
  return [
    subpath,
    { types: `./${name}.d.ts`, default: name === "node" ? "./node/index.js" : `./${name}.js` },
  ];
});
const packed = {
  ...published,
  types: "./index.d.ts",
  exports: { ...Object.fromEntries(exports), "./package.json": "./package.json" },
  imports: { "#platform": { node: "./node/platform.js", default: "./platform.js" } },
};
fs.writeFileSync(`${outDir}/package.json`, JSON.stringify(packed, null, 2));
fs.copyFileSync("../LICENSE", `${outDir}/LICENSE`);
fs.copyFileSync("../docs/sdk.md", `${outDir}/README.md`);
