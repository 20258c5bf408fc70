import { keepText, type TextStore } from "../history/keep-text.ts";
import type { AskModel } from "./ask-model.ts";
import { type Layer, type Source, toLayer, writeLines, writeSource } from "./layer.ts";
import { type LayerOptions, resolveOptions } from "./options.ts";
import { bestFirst, pickFacts } from "./pick-facts.ts";
import { readSentences } from "./read-sentences.ts";
import { findSections, type Section } from "./sections.ts";
import { entityKey } from "./selection.ts";
import { extractSummary, writeSummary } from "./summarize.ts";

export interface CompressOptions extends LayerOptions {
  /**
   * Ends layer 1 with a list of the names, amounts and dates whose sentences did not fit.
   * @default true
   */
  mentions?: boolean;
  /** Writes layer 2. Without it, or when it fails, layer 2 is the source's best sentences. */
  summarize?: AskModel;
  /** Keeps the source, so that `expand` can open `ref`. */
  store?: TextStore;
  /** The scope that `expand` will be called with. */
  scope?: string;
}

export interface Compressed {
  /** The source, its key sentences and its summary. */
  layers: [raw: Layer, facts: Layer, summary: Layer];
  sections: Section[];
  /** The source's names, amounts and dates, by whether layer 1 holds them. */
  entities: { kept: string[]; missed: string[] };
  summarizedBy: "model" | "extraction";
  /** Why the model's summary was not used. */
  summaryError?: unknown;
  /** Set when a store was given. */
  ref?: string;
}

/** At most this much of layer 1 is a bare list, so that it stays a text. */
const MENTION_SHARE = 0.5;

/**
 * Gives a document or conversation at three levels of detail.
 *
 * @example const { layers: [raw, facts, summary] } = await compress(report);
 */
export async function compress(source: Source, options: CompressOptions = {}): Promise<Compressed> {
  const { mentions = true, summarize, store, scope, query } = options;
  const { ratio, summarySentences, budget, rankedShare, rank } = resolveOptions(options);
  const raw = rawLayer(source);
  const ranked = await rank(readSentences(source));

  const readable = ranked.sentences.reduce((sum, { tokens }) => sum + tokens, 0);
  const wanted = ratio === 1 ? Number.MAX_SAFE_INTEGER : Math.floor(Math.min(readable, raw.tokens) * ratio);
  const limits = {
    tokens: Math.min(wanted, budget),
    rankedShare,
    mentionShare: mentions ? MENTION_SHARE : 0,
  };
  let facts = pickFacts(ranked, limits);
  if (facts.sentences.length === 0) {
    // A short source has no sentence within the ratio, and its best one is of more use than nothing.
    const best = bestFirst(ranked).slice(0, 1);
    const tokens = Math.min(toLayer(`${writeLines(best)}\n`, []).tokens + 1, budget);
    const alone = pickFacts({ sentences: best, scores: [1] }, { tokens, rankedShare: 1, mentionShare: 0 });
    if (alone.sentences.length > 0) facts = alone;
  }

  const summaryLimits = { sentences: summarySentences, tokens: Math.min(facts.layer.tokens + 1, budget) };
  const all = new Map(
    ranked.sentences.flatMap(({ entities }) => entities).map((entity) => [entityKey(entity), entity.text]),
  );
  const named = (isKept: boolean) =>
    Array.from(all).flatMap(([key, text]) => (facts.entities.has(key) === isKept ? [text] : []));
  const result: Compressed = {
    layers: [raw, facts.layer, extractSummary(ranked, facts.sentences, summaryLimits)],
    sections: findSections(ranked),
    entities: { kept: named(true), missed: named(false) },
    summarizedBy: "extraction",
  };

  if (summarize && facts.sentences.length > 0) {
    try {
      const material = { text: facts.layer.text, sentences: facts.sentences, query };
      result.layers[2] = await writeSummary(summarize, material, summaryLimits);
      result.summarizedBy = "model";
    } catch (error) {
      result.summaryError = error;
    }
  }
  if (store) result.ref = await keepText(store, { text: raw.text }, scope);
  return result;
}

function rawLayer(source: Source): Layer {
  if (typeof source === "string") return toLayer(source, [{ text: source, start: 0, end: source.length }]);
  if (!Array.isArray(source) || source.some((item) => typeof item?.content !== "string")) {
    throw new TypeError("compress takes a string, or messages whose `content` is a string.");
  }
  const parts = source.map(({ content: text }, message) => ({ text, start: 0, end: text.length, message }));
  return toLayer(writeSource(source), parts);
}
