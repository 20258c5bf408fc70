import fc from "fast-check";
import { expect, test } from "vitest";
import { parseDay, writeDay } from "./days.ts";

test("reads back each day that it writes", () => {
  const dates = fc.date({ min: new Date(2020, 0), max: new Date(2099, 11), noInvalidDate: true });
  fc.assert(
    fc.property(dates, (date) => {
      expect(parseDay(writeDay(date))?.toDateString()).toBe(date.toDateString());
    }),
    { seed: 1 },
  );
});

test("takes nothing for a day but a real one", () => {
  const texts = fc.oneof(fc.string(), fc.stringMatching(/^20\d\d-[01]\d-[0-3]\d$/));
  fc.assert(
    fc.property(texts, (text) => {
      const day = parseDay(text);
      expect(day ? writeDay(day) : text).toBe(text);
    }),
    { seed: 1, examples: [["2027-02-31"]] },
  );
});
