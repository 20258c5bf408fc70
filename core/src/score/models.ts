import type { Weights } from "./network.ts";

/** `english` is TinyBERT, `english-large` MiniLM-L6 and `multilingual` mMiniLM-L12. */
export type ModelName = "english" | "english-large" | "multilingual";

export interface CrossEncoder {
  /** One logit for each passage. No score depends on the other passages. */
  score(query: string, passages: readonly string[]): Promise<number[]>;
  /**
   * A rough score from word embeddings alone, cheap enough to choose which passages `score` reads. It knows synonyms
   * and translations. From 0 up, and relative to the other passages: about 0.5 is ordinary.
   */
  resemblance(query: string, passages: readonly string[]): Promise<number[]>;
}

export interface ModelSource {
  /** Never waits: a model that is not loaded yet is undefined, and asking for it starts its load. */
  get(name: ModelName): CrossEncoder | undefined;
}

export interface EngineOptions {
  /** Without models, every scorer runs as `fast`. */
  models?: ModelSource;
  /** Replaces the committed ranker, so that a benchmark can score a case with weights fitted without it. */
  weights?: Weights;
}
