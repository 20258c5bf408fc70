import { type ChildProcess, fork } from "node:child_process";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

/**
 * Workers are processes rather than threads: one can be killed in the middle of native code,
 * and one that runs out of memory takes nothing with it.
 */
export function forkWorker(entry: URL, settings: unknown): ChildProcess {
  const isSource = entry.pathname.endsWith(".ts");
  return fork(entry, [JSON.stringify(settings)], {
    execArgv: isSource ? ["--import", pathToFileURL(createRequire(entry).resolve("tsx")).href] : [],
    serialization: "advanced",
    stdio: ["ignore", "inherit", "inherit", "ipc"],
  });
}

/** The worker's side: returns its settings, and ties its life to its parent's. */
export function attachToParent<Settings>(onParentGone: () => void): Settings {
  // Ctrl+C and supervisors signal the whole group, but the parent still needs its workers while it drains.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});
  process.once("disconnect", onParentGone);
  if (!process.connected) process.exit();
  return JSON.parse(process.argv[2] ?? "");
}

/** A parent that has gone needs no report. Without the callback, the failed write would be thrown. */
export function tellParent(message: object): void {
  process.send?.(message, undefined, undefined, () => {});
}
