import fc from "fast-check";
import { expect, test } from "vitest";
import { termVectors } from "./term-vectors.ts";
import { textRank } from "./text-rank.ts";

/** TextRank as it is defined, over the matrix of every pair's cosine. */
function rankByPairs({ cells, sentenceCount }) {
  const vectors = Array.from({ length: sentenceCount }, (_, index) =>
    cells.filter(({ sentence }) => sentence === index),
  );
  const cosine = (a, b) =>
    a.reduce(
      (sum, { term, weight }) => sum + weight * (b.find((cell) => cell.term === term)?.weight ?? 0),
      0,
    );
  const edges = vectors.map((a) => vectors.map((b) => (a === b ? 0 : cosine(a, b))));
  const degrees = edges.map((row) => row.reduce((sum, weight) => sum + weight, 0));
  let ranks = vectors.map(() => 1);
  for (let round = 0; round < 200; round++) {
    ranks = edges.map(
      (row) =>
        0.15 +
        0.85 * row.reduce((sum, weight, from) => sum + (weight && (weight * ranks[from]) / degrees[from]), 0),
    );
  }
  return ranks;
}

test("gives the ranks of the full matrix without building it", () => {
  const sentences = fc.array(fc.array(fc.constantFrom(..."abcdefghijklmnop"), { maxLength: 8 }), {
    maxLength: 25,
  });
  fc.assert(
    fc.property(sentences, (terms) => {
      const graph = termVectors(terms);
      const expected = rankByPairs(graph);
      for (const [index, rank] of textRank(graph).entries()) expect(rank).toBeCloseTo(expected[index], 1);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("puts the sentence that joins the others first, and an unrelated one last", () => {
  const ranks = textRank(
    termVectors([["tax", "form"], ["tax", "bank", "loan"], ["bank", "fee"], ["loan", "rate"], ["cat"]]),
  );
  expect(ranks.indexOf(Math.max(...ranks))).toBe(1);
  expect(ranks.indexOf(Math.min(...ranks))).toBe(4);
});
