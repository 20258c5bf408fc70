import fc from "fast-check";
import { expect, test } from "vitest";
import { append } from "./edit-json.ts";

test("adds an item once, and keeps every other value, however the file is laid out", () => {
  const settings = fc.dictionary(fc.stringMatching(/^x\w*$/), fc.jsonValue(), { maxKeys: 4 });
  const layout = fc.tuple(
    fc.constantFrom("", "\uFEFF"),
    fc.constantFrom(0, 2, "\t"),
    fc.constantFrom("\n", "\r\n"),
  );
  const property = fc.property(settings, layout, (others, [mark, indent, lineEnd]) => {
    const text = JSON.stringify(others, null, indent).replaceAll("\n", lineEnd);
    const add = (text) => append(text, ["hooks", "after"], "mine", (item) => item === "mine");
    const added = add(mark + text);
    expect(JSON.parse(added.slice(mark.length))).toEqual({ ...JSON.parse(text), hooks: { after: ["mine"] } });
    expect(add(added)).toBe(added);
  });
  fc.assert(property, { seed: 1 });
});
