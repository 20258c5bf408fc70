import { Readable } from "node:stream";
import fc from "fast-check";
import { expect, test } from "vitest";
import { printMessage } from "./message.ts";
import { readMessages } from "./read-messages.ts";

test("gives each message as it was written, wherever the bytes are split", async () => {
  const line = fc
    .tuple(fc.json(), fc.string({ unit: "binary" }))
    .map(([value, text]) => `{"id": 1.10,"params":${value},"text":${JSON.stringify(`${text}\u2028🚚`)}}`);
  const lineEnd = fc.constantFrom("\n", "\r\n", "\n\n");
  const property = fc.asyncProperty(
    fc.array(line),
    lineEnd,
    fc.integer({ min: 1, max: 50 }),
    async (lines, end, size) => {
      const bytes = Buffer.from(lines.join(end));
      const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, n) =>
        bytes.subarray(n * size, (n + 1) * size),
      );
      const read = [];
      await readMessages(Readable.from(chunks, { objectMode: false }), (message) =>
        read.push(printMessage(message)),
      );
      expect(read).toEqual(lines);
    },
  );
  await fc.assert(property, { seed: 1 });
});
