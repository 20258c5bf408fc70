import type { Readable } from "node:stream";
import { type Message, parseMessages } from "./message.ts";

/** Splits at line feeds only: `node:readline` also splits at U+2028, which JSON allows inside a string. */
export async function readMessages(stream: Readable, receive: (message: Message) => void): Promise<void> {
  function readLine(line: string): void {
    const messages = parseMessages(line);
    // Servers print logs here by mistake. Standard error is where they belong, and where they break no client.
    if (messages.length === 0 && line.trim()) console.error(line);
    messages.forEach(receive);
  }

  let pending = "";
  for await (const chunk of stream.setEncoding("utf8")) {
    const [first, ...rest]: string[] = chunk.split("\n");
    pending += first;
    for (const next of rest) {
      readLine(pending);
      pending = next;
    }
  }
  readLine(pending);
}
