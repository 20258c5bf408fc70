import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { StartError } from "../../errors.ts";
import { forkWorker } from "../../fork-worker.ts";
import { createId } from "../../ids.ts";
import { dataFiles } from "./data-files.ts";
import type { DatabaseWorkerReport } from "./database-worker.ts";

const RESTART_DELAY_MS = 1000;

/**
 * Runs PGlite in a process of its own, because a query blocks the thread that runs it.
 * With `shared`, a folder that is in use gives the running database instead of an error.
 */
export async function startEmbeddedDatabase(dataDir: string, logger: Logger, { shared = false } = {}) {
  // A socket's path has a short limit, so it cannot lie in the data folder.
  const socketPath = join(process.platform === "win32" ? "\\\\.\\pipe" : tmpdir(), createId("keepline"));
  let worker = launch(dataDir, socketPath);
  let stopping = false;

  async function stop(): Promise<void> {
    stopping = true;
    await worker.stop();
  }

  async function restartAfterCrashes(): Promise<void> {
    for (;;) {
      const { problem } = await worker.exited;
      if (stopping) return;
      logger.error({ problem }, "restarting the embedded database");
      await sleep(RESTART_DELAY_MS);
      if (stopping) return;
      worker = launch(dataDir, socketPath);
      if (!("ready" in (await worker.report))) await worker.stop();
    }
  }

  const report = await worker.report;
  if ("ready" in report) {
    void restartAfterCrashes();
    return { socketPath, stop };
  }
  await stop();
  if ("problem" in report) {
    throw new StartError(`Cannot open the database in ${dataDir} (KEEPLINE_DATA_DIR): ${report.problem}`);
  }
  if (shared) return { socketPath: await readFile(dataFiles(dataDir).socketName, "utf8"), stop };
  throw new StartError(
    `Another Keepline process is already using the data folder ${dataDir}. Stop it, choose another folder with ` +
      "KEEPLINE_DATA_DIR, or set DATABASE_URL to run several instances on Postgres.",
  );
}

function launch(dataDir: string, socketPath: string) {
  const child = forkWorker(new URL("./database-worker.ts", import.meta.url), { dataDir, socketPath });
  const exited = once(child, "exit").then(([code, signal]) => ({
    problem: `it ended with ${signal ?? code}`,
  }));
  return {
    exited,
    report: Promise.race([once(child, "message").then(([report]): DatabaseWorkerReport => report), exited]),
    async stop() {
      if (child.connected) child.disconnect();
      await exited;
    },
  };
}
