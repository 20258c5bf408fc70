import type { Scorer } from "../protocol/shrink.ts";
import type { Analysis } from "./analysis.ts";
import { favourCauses } from "./favour-causes.ts";
import { computeFeatures, type Features } from "./features.ts";
import { addModelFeatures } from "./model-features.ts";
import type { EngineOptions } from "./models.ts";
import { type Network, scoreRows, softmax } from "./network.ts";
import { readWithModel } from "./rerank.ts";
import fitted from "./weights/ranker.json" with { type: "json" };

export interface Ranking {
  /** For each unit, the chance that it holds what the agent needs. They sum to 1. */
  chances: Float32Array;
  /** The scorer that ran. */
  scorer: Scorer;
}

/** Part of each chance comes from the unfitted score: a hedge for kinds of output that the fit never saw. */
const PLAIN = { share: 0.15, sharpness: 7 };
/** The two networks miss different things, so the first keeps a share. Across languages it knows too little. */
const LEXICAL_SHARE = 0.25;

export async function rank(
  analysis: Analysis,
  scorer: Scorer,
  { models, weights = fitted }: EngineOptions,
): Promise<Ranking> {
  const features = computeFeatures(analysis);
  const chances = chancesFrom(analysis, weights.lexical, features);
  const reading =
    scorer !== "fast" && models ? await readWithModel(analysis, chances, scorer, models) : undefined;
  if (!reading) return { chances, scorer: "fast" };
  const informed = chancesFrom(analysis, weights.withModel, addModelFeatures(analysis, features, reading));
  const share = reading.isMultilingual ? 0 : LEXICAL_SHARE;
  return {
    chances: informed.map((chance, at) => chance * (1 - share) + chances[at]! * share),
    scorer: reading.scorer,
  };
}

export function chancesFrom(analysis: Analysis, network: Network, features: Features): Float32Array {
  const { plain, candidates, document } = analysis;
  const chances = softmax(
    plain.map((score, at) => (document.units[at]!.role === "frame" ? -100 : score)),
    PLAIN.sharpness,
  );
  for (let at = 0; at < chances.length; at++) chances[at]! *= PLAIN.share;
  softmax(scoreRows(network, features)).forEach((chance, row) => {
    chances[candidates[row]!]! += chance * (1 - PLAIN.share);
  });
  favourCauses(analysis, chances);
  return chances;
}
