import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { constants, mkdtempSync, openSync, rmSync } from "node:fs";
import { createServer, Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

interface Pipe {
  reader: Socket;
  /** A file descriptor. */
  writer: number;
}

/**
 * One real pipe for both output streams keeps their lines in order. Node.js's own "pipes" are
 * separate sockets, on which a script's `> /dev/stderr` fails.
 */
export async function openPipe(): Promise<Pipe> {
  return process.platform === "win32" ? openNamedPipe() : openFifo();
}

function openFifo(): Pipe {
  const folder = mkdtempSync(join(tmpdir(), "keepline-"));
  try {
    const path = join(folder, "output");
    execFileSync("mkfifo", [path]);
    const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    return { writer: openSync(path, constants.O_WRONLY), reader: new Socket({ fd, writable: false }) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function openNamedPipe(): Promise<Pipe> {
  const path = `\\\\.\\pipe\\keepline-${crypto.randomUUID()}`;
  const server = createServer().listen(path);
  await once(server, "listening");
  const writer = openSync(path, "r+");
  const [reader] = await once(server, "connection");
  server.close();
  return { reader, writer };
}
