import { expect, test } from "vitest";
import { splitKept } from "./split-kept.ts";

const kept = [
  { start: 0, end: 12, score: 0.9 },
  { start: 15, end: 17, score: 0 },
  { start: 19, end: 40, score: 0.5 },
];

test("clips kept ranges to the row and fills the gaps with cut parts", () => {
  expect(splitKept(10, 20, kept)).toEqual([
    { start: 10, end: 12, score: 0.9 },
    { start: 12, end: 15 },
    { start: 15, end: 17, score: 0 },
    { start: 17, end: 19 },
    { start: 19, end: 20, score: 0.5 },
  ]);
});

test("a row that only touches kept ranges is cut", () => {
  expect(splitKept(12, 15, kept)).toEqual([{ start: 12, end: 15 }]);
});
