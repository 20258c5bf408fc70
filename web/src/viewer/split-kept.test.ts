import fc from "fast-check";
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

test("parts tile the row, and each character is kept just where a range says so", () => {
  const offset = fc.nat(60);
  fc.assert(
    fc.property(fc.uniqueArray(offset), offset, offset, (cuts, start, length) => {
      const edges = cuts.toSorted((a, b) => a - b);
      const ranges = edges.flatMap((end, at) => (at % 2 ? [{ start: edges[at - 1], end, score: at }] : []));
      const scores = splitKept(start, start + length, ranges).flatMap((part) =>
        Array(part.end - part.start).fill(part.score),
      );
      const scoreAt = (at: number) => ranges.find((range) => range.start <= at && at < range.end)?.score;
      expect(scores).toEqual(Array.from({ length }, (_, at) => scoreAt(start + at)));
    }),
    { seed: 1 },
  );
});
