import type { Scorer } from "../protocol/shrink.ts";
import { terms } from "../text/words.ts";
import { countTokens } from "../tokens/count-tokens.ts";
import type { Analysis } from "./analysis.ts";
import { FEATURE_COUNT, type Features } from "./features.ts";
import { isForeign } from "./language.ts";
import type { ModelSource } from "./models.ts";
import { chooseWindows, passageOf, type Window } from "./windows.ts";

/** What a cross-encoder made of the windows that it read. */
export interface Reading {
  scorer: Scorer;
  isMultilingual: boolean;
  windows: Window[];
  logits: number[];
}

/** Tokens that a model reads for one output. Bounding work, not time, keeps results repeatable. */
const MODEL_TOKENS = {
  balanced: { english: 7000, multilingual: 5000 },
  best: { english: 30_000, multilingual: 14_000 },
};
/** For `best`, the larger English model reads this many of the small one's favourites again. */
const SECOND_LOOK_WINDOWS = 32;
const MAX_QUERY_TOKENS = 48;
export const MODEL_FEATURE_COUNT = FEATURE_COUNT + 9;

/** Undefined when the model that the text calls for is not loaded, or there is nothing to ask it. */
export async function readWithModel(
  analysis: Analysis,
  chances: Float32Array,
  scorer: "balanced" | "best",
  models: ModelSource,
): Promise<Reading | undefined> {
  const { focus } = analysis.query;
  const { words, unitCounts } = analysis.index;
  const isMultilingual = isForeign(words, unitCounts) || isForeign(terms(focus));
  const name = isMultilingual ? "multilingual" : "english";
  const model = focus === "" ? undefined : models.get(name);
  if (!model) return undefined;
  const large = scorer === "best" && !isMultilingual ? models.get("english-large") : undefined;
  const ran = large || (scorer === "best" && isMultilingual) ? "best" : "balanced";

  const queryTokens = Math.min(MAX_QUERY_TOKENS, countTokens(focus)) + 3;
  const windows = chooseWindows(analysis, chances, MODEL_TOKENS[ran][name], queryTokens);
  const passages = windows.map((window) => passageOf(analysis, window));
  const logits = await model.score(focus, passages);
  if (large) {
    const favourites = [...logits.keys()]
      .sort((a, b) => logits[b]! - logits[a]!)
      .slice(0, SECOND_LOOK_WINDOWS);
    const second = await large.score(
      focus,
      favourites.map((at) => passages[at]!),
    );
    favourites.forEach((at, rank) => {
      logits[at] = (logits[at]! + 2 * second[rank]!) / 3;
    });
  }
  return { scorer: ran, isMultilingual, windows, logits };
}

/** The lexical features, each row followed by what the model said of that unit and its surroundings. */
export function addModelFeatures(
  { candidates, layout }: Analysis,
  lexical: Features,
  { windows, logits, isMultilingual }: Reading,
): Features {
  const best = Math.max(...logits);
  const ranks = [...logits.keys()].sort((a, b) => logits[b]! - logits[a]!);
  const closeness = logits.map((logit) => Math.exp((logit - best) / 3));
  const windowOf = new Int32Array(layout.sections.length).fill(-1);
  const inSection = new Float32Array(layout.sectionStarts.length);
  const before = new Float32Array(windowOf.length);
  const after = new Float32Array(windowOf.length);
  const rankOf: number[] = [];
  for (const [rank, at] of [...ranks.entries()].reverse()) {
    const { from, to } = windows[at]!;
    rankOf[at] = rank;
    windowOf.fill(at, from, to);
    inSection.fill(closeness[at]!, layout.sections[from], layout.sections[to - 1]! + 1);
    before.fill(closeness[at]!, to, to + Math.max(2, to - from));
    after.fill(closeness[at]!, Math.max(0, from - Math.max(2, to - from)), from);
  }

  const values = new Float32Array(candidates.length * MODEL_FEATURE_COUNT);
  candidates.forEach((unit, row) => {
    const start = row * MODEL_FEATURE_COUNT;
    values.set(lexical.values.subarray(row * FEATURE_COUNT, (row + 1) * FEATURE_COUNT), start);
    const at = windowOf[unit]!;
    const own =
      at < 0 ? [1, 0, 0, 0] : [0, (logits[at]! + 11) / 15, closeness[at]!, 1 / Math.sqrt(1 + rankOf[at]!)];
    const context = [
      inSection[layout.sections[unit]!]!,
      before[unit]!,
      after[unit]!,
      (best + 11) / 15,
      isMultilingual && at >= 0 ? closeness[at]! : 0,
    ];
    values.set([...own, ...context], start + FEATURE_COUNT);
  });
  return { values, width: MODEL_FEATURE_COUNT };
}
