import fc from "fast-check";
import { expect, test } from "vitest";
import { readSentences } from "./read-sentences.ts";

const WORDS = [
  "the",
  "parcel",
  "left",
  "Ada Lovelace",
  "Zürich",
  "$1,200.50",
  "3 May 2024",
  "e.g.",
  "退款。",
  "🚚",
  "[12]",
];
const JOINTS = [" ", " ", ". ", "? ", ", ", ".\n", "\r\n", "\n\n", "\n\n## ", "\n- "];

const prose = fc
  .array(fc.tuple(fc.constantFrom(...WORDS), fc.constantFrom(...JOINTS)), { maxLength: 120, size: "max" })
  .map((pieces) => pieces.flat().join(""));

test("splits any prose into its own pieces, in order, and loses no word", () => {
  const isSplit = fc.property(prose, (text) => {
    const sentences = readSentences(text);
    const letters = (of) => of.replace(/[^\p{L}\d]/gu, "");
    expect(letters(sentences.map((sentence) => sentence.text).join(""))).toBe(letters(text));
    for (const [index, sentence] of sentences.entries()) {
      expect(sentence.start).toBeGreaterThanOrEqual(sentences[index - 1]?.end ?? 0);
      for (const part of [sentence, ...sentence.entities])
        expect(text.slice(part.start, part.end)).toBe(part.text);
    }
  });
  fc.assert(isSplit, { seed: 1, numRuns: 200 });
});

test("reads any text into well-formed pieces", () => {
  const isWellFormed = fc.property(fc.string({ unit: "binary", size: "large" }), (text) =>
    readSentences(text).every(
      ({ text, entities }) => text.isWellFormed() && entities.every((entity) => entity.text.isWellFormed()),
    ),
  );
  fc.assert(isWellFormed, { seed: 1, numRuns: 50 });
});
