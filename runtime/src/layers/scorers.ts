import { type EngineOptions, score } from "@keepline/core";
import type { Scorer } from "@keepline/core/protocol";
import type { Sentence } from "./layer.ts";
import { sumBySentence, sumByTerm, type TermVectors, termVectors } from "./term-vectors.ts";
import { textRank } from "./text-rank.ts";

/** Gives each sentence a score from 0 to 1. */
export type SentenceScorer = (sentences: readonly Sentence[], query?: string) => number[] | Promise<number[]>;

const ROLE_SCORES = new Map(Object.entries({ system: 1, developer: 1, user: 0.9, tool: 0.1 }));
/** After this many later messages, a sentence's recency has halved. */
const HALF_LIFE_MESSAGES = 8;

function scaleToOne(values: number[]): number[] {
  const top = values.reduce((most, value) => Math.max(most, value), 0);
  return top > 0 ? values.map((value) => value / top) : values;
}

/** A blend gives each of its scorers the same sentences. */
const knownVectors = new WeakMap<readonly Sentence[], TermVectors>();

function vectorsOf(sentences: readonly Sentence[]): TermVectors {
  const vectors = knownVectors.get(sentences) ?? termVectors(sentences.map(({ terms }) => terms));
  knownVectors.set(sentences, vectors);
  return vectors;
}

/** TextRank: high for a sentence that many others resemble. */
export const centrality: SentenceScorer = (sentences) => scaleToOne(textRank(vectorsOf(sentences)));

/** High for a sentence made of the text's key terms: those that it uses often, but not everywhere. */
export const tfIdf: SentenceScorer = (sentences) => {
  const vectors = vectorsOf(sentences);
  const keyness = sumByTerm(vectors, new Float64Array(sentences.length).fill(1)).map(Math.log1p);
  return scaleToOne(Array.from(sumBySentence(vectors, keyness)));
};

/** High for a sentence with several names, amounts or dates. */
export const entities: SentenceScorer = (sentences) =>
  sentences.map((sentence) => sentence.entities.length / (sentence.entities.length + 2));

/** High for the latest messages of a conversation. */
export const recency: SentenceScorer = (sentences) => {
  const last = sentences.at(-1)?.message ?? 0;
  return sentences.map(({ message = 0 }) => 0.5 ** ((last - message) / HALF_LIFE_MESSAGES));
};

/** Instructions first, then the user, the assistant and tools. */
export const role: SentenceScorer = (sentences) =>
  sentences.map((sentence) => ROLE_SCORES.get(sentence.role ?? "") ?? 0.5);

/** The engine's relevance to the query, as `/v1/score` gives it. Without a query, 0. */
export function relevance(options: EngineOptions & { scorer?: Scorer } = {}): SentenceScorer {
  return async (sentences, query) => {
    if (!query) return sentences.map(() => 0);
    const sections = sentences.map(({ text }) => text);
    return (await score({ intent: query, sections, scorer: options.scorer }, options)).scores;
  };
}

/**
 * The weighted mean of several scorers.
 * @example blend([centrality, 2], [entities, 1])
 */
export function blend(...parts: (readonly [scorer: SentenceScorer, weight: number])[]): SentenceScorer {
  const total = parts.reduce((sum, [, weight]) => sum + weight, 0);
  if (!(total > 0 && Number.isFinite(total)) || parts.some(([, weight]) => weight < 0)) {
    throw new RangeError("blend needs weights of 0 or more, and at least one above 0.");
  }
  return async (sentences, query) => {
    const weighted = await Promise.all(
      parts.map(async ([scorer, weight]) => (await scorer(sentences, query)).map((value) => value * weight)),
    );
    return sentences.map(
      (_, index) => weighted.reduce((sum, scores) => sum + (scores[index] ?? 0), 0) / total,
    );
  };
}

const forDocuments = blend([centrality, 0.45], [tfIdf, 0.35], [entities, 0.2]);
const forConversations = blend([forDocuments, 0.6], [recency, 0.2], [role, 0.2]);

/** What `compress` ranks with unless it is given a scorer. */
export function defaultScorer(engine?: EngineOptions): SentenceScorer {
  return (sentences, query) => {
    const general = sentences[0]?.role === undefined ? forDocuments : forConversations;
    return (query ? blend([relevance(engine), 0.8], [general, 0.2]) : general)(sentences, query);
  };
}
