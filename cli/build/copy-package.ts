import { cpSync, existsSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join, relative } from "node:path";

/** Only install scripts use these, to download GPU libraries and to send telemetry. Copying the packages runs none. */
const INSTALL_ONLY = ["adm-zip", "global-agent", "@scarf/scarf"];
const NOT_NEEDED = /\.(map|d\.[cm]?ts)$|^(node_modules|test)$|^bin.napi-/;

/** Copies a package that the folder `from` depends on, and its own dependencies, without ONNX Runtime's binaries. */
export function copyPackage(name: string, from: string, nodeModules: string): void {
  const found = createRequire(join(from, "package.json"))
    .resolve.paths(name)
    ?.map((folder) => join(folder, name))
    .find(existsSync);
  if (!found) throw new Error(`${name} is not installed in ${from}.`);
  const source = realpathSync(found);
  cpSync(source, join(nodeModules, name), {
    recursive: true,
    filter: (path) => !NOT_NEEDED.test(relative(source, path)),
  });

  const { dependencies = {} } = JSON.parse(readFileSync(join(source, "package.json"), "utf8"));
  for (const dependency of Object.keys(dependencies)) {
    if (!INSTALL_ONLY.includes(dependency)) copyPackage(dependency, source, nodeModules);
  }
}
