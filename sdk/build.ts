// Builds the SDK's package in dist/package. It bundles all that it uses, so it has no dependencies.
import fs, { copyFileSync, rmSync, writeFileSync } from "node:fs";
import module from "node:module";
import path from "node:path";
import url from "node:url";
import { build, type InlineConfig } from "tsdown";
import compilerPath from "../node_modules/typescript/lib/getExePath.js";
import manifest from "./package.json" with { type: "json" };

const outDir = manifest.publishConfig.directory;
const peers = Object.keys(manifest.peerDependencies);
const entries = Object.entries(manifest.exports).map(([path, source]) => ({
  path,
  source,
  name: path.slice(2) || "index",
}));
const sourcesOf = (list: typeof entries) =>
  Object.fromEntries(list.map(({ name, source }) => [name, source]));

const shared: InlineConfig = {
  config: false,
  outDir,
  clean: false,
  dts: false,
  target: "es2023",
  fixedExtension: false,
  report: false,
  logLevel: "warn",
  tsconfig: "../tsconfig.sdk.json",
  deps: { neverBundle: ["#platform", new RegExp(`^(${peers.join("|")})(/|$)`)], onlyBundle: false },
};

rmSync(outDir, { recursive: true, force: true });
await Promise.all([
  // Web-standard code. It reaches Node.js only through "#platform", which each user's runtime or bundler resolves.
  build({
    ...shared,
    entry: {
      ...sourcesOf(entries.filter(({ name }) => name !== "node")),
      "platform-web": "../runtime/src/stores/web-platform.ts",
    },
    platform: "browser",
    outputOptions: { chunkFileNames: "chunks/[name]-[hash].js", comments: { jsdoc: false } },
  }),
  build({
    ...shared,
    entry: { node: manifest.exports["./node"], "platform-node": "../runtime/src/node/platform.ts" },
    platform: "node",
    inputOptions: { resolve: { mainFields: ["module", "main"] } },
    outputOptions: { chunkFileNames: "chunks/node/[name]-[hash].js" },
  }),
  // TypeScript 7 has no compiler API, so its executable writes the declarations.
  build({
    ...shared,
    entry: sourcesOf(entries),
    dts: { emitDtsOnly: true, tsgo: { path: compilerPath({ fs, module, path, url }) } },
  }),
]);

const { scripts, publishConfig, devDependencies, ...published } = manifest;
const exports = entries.map(({ path, name }) => [path, { types: `./${name}.d.ts`, default: `./${name}.js` }]);
const imports = { "#platform": { node: "./platform-node.js", default: "./platform-web.js" } };
writeFileSync(
  `${outDir}/package.json`,
  JSON.stringify(
    { ...published, types: "./index.d.ts", exports: Object.fromEntries(exports), imports },
    null,
    2,
  ),
);
copyFileSync("../LICENSE", `${outDir}/LICENSE`);
copyFileSync("../docs/sdk.md", `${outDir}/README.md`);
