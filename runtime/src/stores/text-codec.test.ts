import fc from "fast-check";
import { expect, it } from "vitest";
import { decodeText, encodeText } from "./text-codec.ts";

it("returns any string exactly, with NUL, a byte-order mark or lone surrogates", () => {
  const unit = fc.constantFrom("a", "\0", "\ufeff", "\ud83d", "\ude9a", "ÿ", '"', "\\", "\n", "款");
  fc.assert(
    fc.property(fc.string({ unit }), (text) => decodeText(encodeText(text)) === text),
    { seed: 1, numRuns: 1000 },
  );
});

it("writes well-formed text as plain UTF-8", () => {
  expect(Buffer.from(encodeText("退款 🚚")).toString()).toBe("退款 🚚");
});
