import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.js";

const NOT_BUILT_FROM = /^(node_modules|dist|testing|\..*|.*\.test\.tsx?|.*\.md)$/;

/**
 * A hash of the names and contents of the source files at these paths.
 *
 * @param {string[]} paths
 */
export function fingerprint(paths) {
  const hash = createHash("sha256");
  for (const file of paths.flatMap(listFiles))
    hash.update(`${file}\0`).update(readFileSync(join(root, file)));
  return hash.digest("hex");
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function listFiles(path) {
  if (!statSync(join(root, path)).isDirectory()) return [path];
  return readdirSync(join(root, path))
    .filter((name) => !NOT_BUILT_FROM.test(name))
    .sort()
    .flatMap((name) => listFiles(join(path, name)));
}
