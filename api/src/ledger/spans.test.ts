import fc from "fast-check";
import { expect, test } from "vitest";
import { cover, QUARTER_MS } from "./spans.ts";

test("a few aligned runs cover any range exactly once", () => {
  const property = fc.property(fc.nat(5000), fc.integer({ min: 1, max: 5000 }), (start, length) => {
    const range = { from: start * QUARTER_MS, to: (start + length) * QUARTER_MS };
    const runs = cover(range);
    expect([...runs.map(({ from }) => from), range.to]).toEqual([range.from, ...runs.map(({ to }) => to)]);
    expect(runs.filter(({ from, to, spanMs }) => from % spanMs || to % spanMs)).toEqual([]);
    expect(runs.length).toBeLessThanOrEqual(9);
  });
  fc.assert(property, { seed: 1 });
});
