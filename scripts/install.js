// Installs the workspace's dependencies, unless those of this lockfile are there already.
import { copyFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pnpm, root, run } from "./run.js";

const wanted = join(root, "pnpm-lock.yaml");
const installed = join(root, "node_modules/.installed-lock.yaml");

if (!existsSync(installed) || !readFileSync(installed).equals(readFileSync(wanted))) {
  console.error("Installing dependencies…");
  // The build needs the development dependencies whatever NODE_ENV says, and may replace what npm installed.
  await run(`${pnpm} install --frozen-lockfile --prod=false --config.confirmModulesPurge=false`);
  copyFileSync(wanted, installed);
}
