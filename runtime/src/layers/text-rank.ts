import { sumBySentence, sumByTerm, type TermVectors } from "./term-vectors.ts";

const DAMPING = 0.85;
const MAX_ROUNDS = 30;
const SETTLED = 1e-3;
/** Below this, a sentence's similarity to the others is only rounding. */
const UNCONNECTED = 1e-9;

/** PageRank over the graph whose edges are the sentences' cosines. The ranks average about 1. */
export function textRank(graph: TermVectors): number[] {
  let ranks = new Float64Array(graph.sentenceCount).fill(1);
  const degrees = spreadBySimilarity(graph, ranks);
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const shares = degrees.map((degree, index) => (degree > UNCONNECTED ? (ranks[index] ?? 0) / degree : 0));
    const next = spreadBySimilarity(graph, shares).map((received) => 1 - DAMPING + DAMPING * received);
    const moved = next.reduce((sum, rank, index) => sum + Math.abs(rank - (ranks[index] ?? 0)), 0);
    ranks = next;
    if (moved <= SETTLED * ranks.length) break;
  }
  return Array.from(ranks);
}

/**
 * For each sentence, the sum of its cosine with every other sentence times that one's amount.
 * Going by way of the terms takes time in proportion to the text, where comparing each pair would take its square.
 */
function spreadBySimilarity(graph: TermVectors, amounts: Float64Array): Float64Array {
  // The sums include each sentence's cosine with itself, which is 1.
  return sumBySentence(graph, sumByTerm(graph, amounts)).map((sum, index) =>
    Math.max(0, sum - (amounts[index] ?? 0)),
  );
}
