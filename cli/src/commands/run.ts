import { once } from "node:events";
import { closeSync } from "node:fs";
import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { openPipe } from "../child/open-pipe.ts";
import { startChild } from "../child/start-child.ts";
import type { ViewOptions } from "../options.ts";
import { MAX_INPUT_BYTES } from "../read-input.ts";
import { report } from "../report.ts";
import { printView } from "./print-view.ts";

/** How long to go on reading when the command has left a background process that holds its output open. */
const LINGER_MS = 1000;

export async function run(command: string[], options: ViewOptions): Promise<void> {
  const { reader, writer } = await openPipe();
  const { exited } = startChild(command, { stdio: ["inherit", writer, writer] });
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
  process.exitCode = await exited;
  await Promise.race([drained, sleep(LINGER_MS)]);
  if (bytes > MAX_INPUT_BYTES) return void (await drained);

  const output = Buffer.concat(chunks);
  try {
    // A stray invalid byte is common in logs, but NUL bytes among them mean binary data, which decoding would damage.
    const text = new TextDecoder("utf-8", { fatal: output.includes(0), ignoreBOM: true }).decode(output);
    const call = { output: text, tool: basename(command[0] ?? ""), args: { command: command.join(" ") } };
    await printView(call, options, output);
  } catch (error) {
    report(new Error("The output is passed on whole", { cause: error }));
    process.stdout.write(output);
  }
}
