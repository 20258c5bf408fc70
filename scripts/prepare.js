// npm runs this before it packs the package, also when it installs from a git URL.
// pnpm runs it after every install, which is itself a step of the build.
import { lstatSync, mkdirSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { env, platform } from "node:process";
import { root } from "./run.js";

if (!env.npm_execpath?.includes("pnpm")) {
  await import("./install.js");
  await import("./build.js");
  undoLinkToClone();
}

/**
 * For a global install from git, a nested npm links the install folder to the temporary clone.
 * The outer npm, which runs this last, would then unpack the package over the files that it is packing.
 */
function undoLinkToClone() {
  const isOuterNpm = basename(root).startsWith("git-clone") && !env._PACOTE_NO_PREPARE_;
  if (!isOuterNpm || env.npm_config_global !== "true") return;
  const folder = join(
    env.npm_config_global_prefix ?? "",
    platform === "win32" ? "" : "lib",
    "node_modules/keepline",
  );
  if (!lstatSync(folder, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  unlinkSync(folder);
  mkdirSync(folder);
}
