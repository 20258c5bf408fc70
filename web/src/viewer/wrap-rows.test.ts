import fc from "fast-check";
import { expect, test } from "vitest";
import { wrapRows } from "./wrap-rows.ts";

function rowsOf(text: string, columns: number): string[] {
  const { starts, lines } = wrapRows(text, columns);
  return lines.map((_, row) => text.slice(starts[row], starts[row + 1]));
}

test("breaks a long line after a space, and numbers only its first row", () => {
  const text = "one two three four\n\nfive";
  expect(rowsOf(text, 10)).toEqual(["one two ", "three four\n", "\n", "five"]);
  expect(wrapRows(text, 10).lines).toEqual([1, 0, 2, 3]);
});

test("gives wide characters and tabs the room that they take", () => {
  expect(rowsOf("退款在五天内到账", 10)).toEqual(["退款在五天", "内到账"]);
  expect(rowsOf("\t\treturn", 10)).toEqual(["\t\tre", "turn"]);
});

test("rows fit, split no character, and join into the text", () => {
  const texts = fc.string({
    unit: fc.constantFrom("a", " ", "\n", "\r\n", "\t", "🚚", "退", "word"),
    maxLength: 200,
    size: "max",
  });
  fc.assert(
    fc.property(texts, fc.integer({ min: 2, max: 12 }), (text, columns) => {
      const rows = rowsOf(text, columns);
      expect(rows.join("")).toBe(text);
      expect(rows.filter((row) => !row.isWellFormed() || row.trimEnd().length > columns)).toEqual([]);
    }),
    { seed: 1 },
  );
});
