import { spreadBySimilarity, type TermVectors } from "./term-vectors.ts";

const DAMPING = 0.85;
const MAX_ROUNDS = 30;
const SETTLED = 1e-3;
/** Below this, a sentence's similarity to the others is only rounding. */
const UNCONNECTED = 1e-9;

/** PageRank over the graph whose edges are the sentences' cosines. The ranks average about 1. */
export function textRank(graph: TermVectors): number[] {
  let ranks = graph.vectors.map(() => 1);
  const degrees = spreadBySimilarity(graph, ranks);
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const shares = degrees.map((degree, index) => (degree > UNCONNECTED ? (ranks[index] ?? 0) / degree : 0));
    const next = spreadBySimilarity(graph, shares).map((received) => 1 - DAMPING + DAMPING * received);
    const moved = next.reduce((sum, rank, index) => sum + Math.abs(rank - (ranks[index] ?? 0)), 0);
    ranks = next;
    if (moved <= SETTLED * ranks.length) break;
  }
  return ranks;
}
