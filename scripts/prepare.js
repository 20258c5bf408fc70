// npm runs this before it packs the package, also when it installs from a git URL.
// pnpm runs it after every install, which is itself a step of the build.
import { env } from "node:process";

if (!env.npm_execpath?.includes("pnpm")) {
  await import("./install.js");
  await import("./build.js");
}
