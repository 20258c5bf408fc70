import fc from "fast-check";
import { expect, it } from "vitest";
import { realTokens } from "../testing/engine.ts";
import { countTokens } from "./count-tokens.ts";

const PIECES = [..."aZ09 \n\r\t'/.-_\"é退ก٣\u00a0\u0301", "🚚", "'s", "  ", "1234", "Hello", "<|endoftext|>"];

it("counts as the tokenizer does, whatever it has counted before", () => {
  const texts = fc.array(fc.constantFrom(...PIECES), { maxLength: 30 }).map((pieces) => pieces.join(""));
  fc.assert(
    fc.property(texts, (text) => void expect(countTokens(text)).toBe(realTokens(text))),
    { seed: 1, numRuns: 5000 },
  );
});
