import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, constants, mkdtempSync, openSync, rmSync } from "node:fs";
import { Socket } from "node:net";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { MAX_INPUT_BYTES } from "../read-input.ts";
import { report } from "../report.ts";
import { superviseChild } from "../supervise-child.ts";
import { printView, type ViewOptions } from "./print-view.ts";

/** How long to go on reading when the command has left a background process that holds its output open. */
const LINGER_MS = 1000;

export async function run([program = "", ...args]: string[], options: ViewOptions): Promise<void> {
  const { reader, writer } = openPipe();
  const child = spawn(program, args, { stdio: ["inherit", writer, writer] });
  closeSync(writer);

  const chunks: Buffer[] = [];
  let bytes = 0;
  reader.on("data", function collect(chunk: Buffer) {
    chunks.push(chunk);
    bytes += chunk.length;
    if (bytes <= MAX_INPUT_BYTES) return;
    report(`The output is larger than ${MAX_INPUT_BYTES / 2 ** 20} MB, so it is passed on whole.`);
    for (const held of chunks.splice(0)) process.stdout.write(held);
    reader.off("data", collect).pipe(process.stdout);
  });

  const drained = once(reader, "close");
  process.exitCode = await superviseChild(child);
  if (bytes > MAX_INPUT_BYTES) return void (await drained);
  await Promise.race([drained, sleep(LINGER_MS)]);

  const output = Buffer.concat(chunks);
  try {
    // A stray invalid byte is common in logs, but NUL bytes among them mean binary data, which decoding would damage.
    const text = new TextDecoder("utf-8", { fatal: output.includes(0), ignoreBOM: true }).decode(output);
    await printView(
      { output: text, tool: basename(program), args: { command: [program, ...args].join(" ") } },
      options,
    );
  } catch (error) {
    report(new Error("The output is passed on whole", { cause: error }));
    process.stdout.write(output);
  }
}

/**
 * One real pipe for both output streams keeps their lines in order. Node.js's own "pipes" are
 * separate sockets, on which a script's `> /dev/stderr` fails.
 */
function openPipe(): { reader: Socket; writer: number } {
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
