import fc from "fast-check";
import { expect, test } from "vitest";
import { parseJson } from "./parse-json.ts";

const parse = (text: string) => parseJson(Buffer.from(text));
const depthOf = (value: unknown): number =>
  typeof value === "object" && value !== null ? 1 + Math.max(0, ...Object.values(value).map(depthOf)) : 0;

test("refuses exactly what is nested past 128 levels, whatever its strings hold", () => {
  const misleading = fc.string({ unit: fc.constantFrom(...'"\\[]{},é') });
  const values = fc.oneof(fc.jsonValue(), fc.dictionary(misleading, misleading));
  const property = fc.property(
    misleading,
    values,
    fc.integer({ min: 120, max: 130 }),
    (first, value, depth) => {
      const text = `[${JSON.stringify(first)},${"[".repeat(depth - 1)}${JSON.stringify(value)}${"]".repeat(depth)}`;
      if (depth + depthOf(value) > 128) expect(() => parse(text)).toThrow("128 levels");
      else expect(parse(text)).toEqual(JSON.parse(text));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("names the cause for a document that is cut off anywhere, even inside a character", () => {
  const property = fc.property(fc.string({ unit: "grapheme" }), fc.nat(), (output, cut) => {
    const body = Buffer.from(JSON.stringify({ output }));
    expect(() => parseJson(body.subarray(0, cut % body.length))).toThrow(
      /^The body is not (valid JSON|UTF-8)/,
    );
  });
  fc.assert(property, { seed: 1 });
});
