import type { EngineOptions } from "@keepline/core";
import { checkCount } from "../check-count.ts";
import type { Sentence } from "./layer.ts";
import type { Ranked } from "./pick-facts.ts";
import { defaultScorer, type SentenceScorer } from "./scorers.ts";

export interface LayerOptions {
  /**
   * Layer 1's share of the source's readable tokens.
   * @default 0.3
   */
  ratio?: number;
  /**
   * The most sentences in layer 2.
   * @default 3
   */
  summarySentences?: number;
  /** A hard cap on layers 1 and 2, in o200k_base tokens. */
  budget?: number;
  /** Ranks mainly by relevance to this. */
  query?: string;
  /** Replaces the default ranking. See `blend` and `modelScorer`. */
  scorer?: SentenceScorer;
  /** The engine's models, for ranking by `query`. */
  engine?: EngineOptions;
}

export function resolveOptions(options: LayerOptions) {
  const {
    ratio = 0.3,
    summarySentences = 3,
    budget,
    query,
    scorer = defaultScorer(options.engine),
  } = options;
  if (!(ratio > 0 && ratio <= 1)) throw new RangeError("`ratio` must be above 0 and at most 1.");
  checkCount("summarySentences", summarySentences);
  if (budget !== undefined) checkCount("budget", budget);

  return {
    ratio,
    summarySentences,
    budget: budget ?? Number.POSITIVE_INFINITY,
    // What answers a query matters more than the entities of the rest.
    rankedShare: query ? 0.8 : 0.25,
    async rank(sentences: readonly Sentence[]): Promise<Ranked> {
      const scores = sentences.length > 0 ? await scorer(sentences, query) : [];
      if (scores.length !== sentences.length || !scores.every(Number.isFinite)) {
        throw new TypeError("A scorer must return one finite number for each sentence.");
      }
      return { sentences, scores };
    },
  };
}
