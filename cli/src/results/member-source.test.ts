import { parseSource } from "@keepline/runtime/messages";
import fc from "fast-check";
import { expect, test } from "vitest";
import { memberSource } from "./member-source.ts";

test("gives a member as it was written, whatever stands beside it", () => {
  const property = fc.property(fc.json(), fc.json(), fc.json(), (before, value, after) => {
    const written = `[ 1.10, 9007199254740993,${value} ]`;
    const object = parseSource(`{"7":${before}, "wanted" : ${written}, "z":${after}}`);
    expect(memberSource(object, "wanted")).toBe(written);
  });
  fc.assert(property, { seed: 1 });
});
