import { once } from "node:events";
import { readdirSync, realpathSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { rootCause } from "../../errors.ts";
import { createId, sha256 } from "../../ids.ts";

/**
 * Locks the working directory for as long as this process lives, and returns how to unlock it, or nothing
 * if another process has it. The lock is a listening socket: it stops answering however its process ends,
 * and unlike a process id it means the same in every container that mounts the folder.
 */
export async function lockWorkingDirectory(): Promise<(() => void) | undefined> {
  // Windows has no socket files, but it lets only one process listen on a pipe's name.
  const isWindows = process.platform === "win32";
  const own = isWindows ? `\\\\.\\pipe\\keepline-${sha256(realpathSync.native("."))}` : createId("lock");
  const server = createServer((socket) => socket.destroy()).listen(own);
  const unlock = () => void server.close();
  try {
    await once(server, "listening");
  } catch (error) {
    if (rootCause(error).code === "EADDRINUSE") return undefined;
    throw error;
  }

  // Each listens before it looks, so of two that start together at least one sees the other.
  for (const other of readdirSync(".").filter((name) => /^lock_[0-9a-f]{20}$/.test(name) && name !== own)) {
    if (await answers(other)) return void unlock();
    rmSync(other, { force: true });
  }
  return unlock;
}

async function answers(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, "connect");
    return true;
  } catch (error) {
    return !["ECONNREFUSED", "ENOENT"].includes(String(rootCause(error).code));
  } finally {
    socket.destroy();
  }
}
