// Builds dist/: the command, the server and all that they need, so that the package has no dependencies to install.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "tsdown";
import { listLicenses } from "../../scripts/list-licenses.ts";
import { copyOnnxBinaries } from "./copy-onnx-binaries.ts";
import { copyPackage } from "./copy-package.ts";
import { emitWorkers } from "./emit-workers.ts";
import { loadVocabulary } from "./load-vocabulary.ts";

const root = fileURLToPath(new URL("../..", import.meta.url));
const outDir = join(root, "dist");

/** Packages that load files of their own, and the part of the workspace that depends on each. */
const UNBUNDLED = {
  "@electric-sql/pglite": "api",
  "swagger-ui-dist": "api",
  "onnxruntime-node": "models",
  // The bundler gives one of its modules the name of a variable in another.
  "prom-client": "api",
};

const ASSETS = {
  web: "web/dist",
  migrations: "migrations",
  samples: "examples/samples",
  "sdk.tgz": "sdk/dist/sdk.tgz",
};

await build({
  config: false,
  entry: { keepline: join(root, "cli/src/keepline.ts") },
  outDir,
  platform: "node",
  target: "node20.19",
  fixedExtension: false,
  shims: true,
  dts: false,
  report: false,
  logLevel: "warn",
  deps: { alwaysBundle: (id) => !isUnbundled(id), neverBundle: isUnbundled, onlyBundle: false },
  inputOptions: { resolve: { mainFields: ["module", "main"] } },
  plugins: [emitWorkers(), loadVocabulary(), listLicenses()],
});

for (const [name, part] of Object.entries(UNBUNDLED))
  copyPackage(name, join(root, part), join(outDir, "node_modules"));
copyOnnxBinaries([`${process.platform}/${process.arch}`]);
for (const [name, source] of Object.entries(ASSETS))
  cpSync(join(root, source), join(outDir, name), { recursive: true });

function isUnbundled(id: string): boolean {
  return Object.keys(UNBUNDLED).some((name) => id === name || id.startsWith(`${name}/`));
}
