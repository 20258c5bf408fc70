import fc from "fast-check";
import { expect, test } from "vitest";
import { formatName, reveal } from "./text.ts";

test.each([
  ["read_file", "read_file"],
  ["وكيل 🚚", "وكيل 🚚"],
  ["evil\u202Etxt.exe", "evil\uFFFDtxt.exe"],
  ["\x1b[31mred\0", "␛[31mred␀"],
  [" \u200B", "“ \u200B”"],
])("shows the name %j as %j", (name, shown) => {
  expect(formatName(name)).toBe(shown);
});

test("revealing keeps every offset, and leaves no mark that turns the text", () => {
  const unit = fc.oneof(
    fc.string({ unit: "binary", maxLength: 1 }),
    fc.constantFrom("\r", "\u202E", "\u2069"),
  );
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      expect(reveal(text)).toHaveLength(text.length);
      expect(reveal(text)).not.toMatch(/[\r\u202A-\u202E\u2066-\u2069]/);
    }),
    { seed: 1 },
  );
});
