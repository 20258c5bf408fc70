import { once } from "node:events";
import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { PGlite } from "@electric-sql/pglite";
import { attachToParent, tellParent } from "../../fork-worker.ts";
import { dataFiles } from "./data-files.ts";
import { lockWorkingDirectory } from "./lock-working-directory.ts";
import { shareSession } from "./share-session.ts";

export type DatabaseWorkerReport = { ready: true } | { locked: true } | { problem: string };

const cleanups: (() => unknown)[] = [];

const { dataDir, socketPath } = attachToParent<{ dataDir: string; socketPath: string }>(async () => {
  for (const cleanup of cleanups.reverse()) await cleanup();
  process.exit();
});

async function start(): Promise<DatabaseWorkerReport> {
  const files = dataFiles(dataDir);
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  // The lock is a socket in the folder, and only a relative path is sure to be short enough for one.
  process.chdir(dataDir);
  const unlock = await lockWorkingDirectory();
  if (!unlock) return { locked: true };
  cleanups.push(unlock);

  if (!existsSync(files.database)) await createDatabase(files.database);
  const pglite = await PGlite.create(files.database);
  cleanups.push(() => pglite.close());

  // The socket asks for no password, so only this user may open it. The lock shows that one left there is dead.
  process.umask(0o077);
  rmSync(socketPath, { force: true });
  const server = createServer(shareSession(pglite)).listen(socketPath);
  await once(server, "listening");
  cleanups.push(() => server.close());
  writeFileSync(files.socketName, socketPath);
  return { ready: true };
}

/** Built aside and then moved, so that a first start that is killed leaves no half of a database. */
async function createDatabase(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  renameSync(draft, folder);
}

tellParent(await start().catch((error: Error) => ({ problem: error.message })));
