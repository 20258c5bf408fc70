import type { Scorer } from "../protocol/shrink.ts";
import { terms } from "../text/words.ts";
import { countTokens } from "../tokens/count-tokens.ts";
import type { Analysis } from "./analysis.ts";
import { isForeign } from "./language.ts";
import type { ModelSource } from "./models.ts";
import { likelyWindows, passageOf, type Window } from "./windows.ts";

/** What a model made of a document's likeliest windows. */
export interface Reading {
  scorer: Scorer;
  isMultilingual: boolean;
  windows: Window[];
  /** For each window, how much its words resemble the query's, in standard deviations from the mean. */
  resemblance: number[];
  /** The cross-encoder's score, by window, for those that it read. */
  logits: Map<number, number>;
}

/**
 * A model skims `windows` by their word vectors, which is cheap and works across languages, then reads
 * `tokens` of the best. Bounding work, not time, keeps results repeatable.
 */
const WORK = {
  balanced: { english: { windows: 200, tokens: 3600 }, multilingual: { windows: 240, tokens: 1700 } },
  best: { english: { windows: 800, tokens: 25_000 }, multilingual: { windows: 800, tokens: 6000 } },
};
/** How much the ranker's own chance counts in choosing what to read. Across languages it knows little. */
const CHANCE_WEIGHT = { english: 1.5, multilingual: 0.4 };
/** For `best`, the larger English model reads this many of the small one's favourites again. */
const SECOND_LOOK_WINDOWS = 24;
const MAX_QUERY_TOKENS = 48;

/** Undefined when the model that the text calls for is not loaded, or there is nothing to ask it. */
export async function readWithModel(
  analysis: Analysis,
  chances: Float32Array,
  scorer: "balanced" | "best",
  models: ModelSource,
): Promise<Reading | undefined> {
  const { focus } = analysis.query;
  const { words, unitCounts } = analysis.index;
  const { format } = analysis.document;
  const isMultilingual =
    isForeign(words, unitCounts, format === "prose" || format === "html") || isForeign(terms(focus));
  const name = isMultilingual ? "multilingual" : "english";
  const model = focus === "" || words.length === 0 ? undefined : models.get(name);
  if (!model) return undefined;
  const large = scorer === "best" && !isMultilingual ? models.get("english-large") : undefined;
  const ran = large || (scorer === "best" && isMultilingual) ? "best" : "balanced";
  const work = WORK[ran][name];

  const windows = likelyWindows(analysis, chances, work.windows);
  const passages = windows.map((window) => passageOf(analysis, window));
  const resemblance = standardise(await model.resemblance(focus, passages));
  const promise = windows.map(
    ({ chance }, at) => resemblance[at]! + CHANCE_WEIGHT[name] * Math.log(chance + 1e-9),
  );
  const queryTokens = Math.min(MAX_QUERY_TOKENS, countTokens(focus)) + 3;
  let tokensLeft = work.tokens;
  const chosen = bestFirst(promise).filter((at) => {
    tokensLeft -= windows[at]!.tokens + queryTokens;
    return tokensLeft >= 0;
  });

  const scores = await model.score(
    focus,
    chosen.map((at) => passages[at]!),
  );
  if (large) {
    const favourites = bestFirst(scores).slice(0, SECOND_LOOK_WINDOWS);
    const second = await large.score(
      focus,
      favourites.map((place) => passages[chosen[place]!]!),
    );
    favourites.forEach((place, rank) => {
      scores[place] = (scores[place]! + 2 * second[rank]!) / 3;
    });
  }
  return {
    scorer: ran,
    isMultilingual,
    windows,
    resemblance,
    logits: new Map(chosen.map((at, place) => [at, scores[place]!])),
  };
}

function bestFirst(scores: readonly number[]): number[] {
  return [...scores.keys()].sort((a, b) => scores[b]! - scores[a]!);
}

function standardise(values: number[]): number[] {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const deviation =
    Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / values.length) || 1;
  return values.map((value) => Math.min(5, (value - mean) / deviation));
}
