import type { Unit } from "../formats/document.ts";
import { mixHash, scanWords, termOf } from "../text/words.ts";

/** The words of every unit as numbers, from one pass over the text. */
export interface TermIndex {
  /** The distinct words, in lower case, by their ids. */
  words: string[];
  /** Unit `u` has the words `ids[offsets[u]]` up to `ids[offsets[u + 1]]`. */
  ids: number[];
  offsets: Int32Array;
  /** For each word, how many units hold it. */
  unitCounts: Int32Array;
  /** For each unit, about how many tokens it costs to show. */
  tokens: Float32Array;
  /** For each unit, how many of its words hold a digit. */
  numbers: Float32Array;
  /** Equal for units that differ only in their numbers, and for values under the same JSON path. */
  templates: Int32Array;
  /** Equal for units with the same words. */
  contents: Int32Array;
}

/** Brackets, and the count of what was cut inside them. */
const FRAME_TOKENS = 3;

export function indexTerms(units: readonly Unit[]): TermIndex {
  const words: string[] = [];
  const ids: number[] = [];
  const byHash = new Map<number, number>();
  const offsets = new Int32Array(units.length + 1);
  const tokens = new Float32Array(units.length);
  const numbers = new Float32Array(units.length);
  const templates = new Int32Array(units.length);
  const contents = new Int32Array(units.length);

  let text = "";
  let template = 0;
  let content = 0;
  let numberCount = 0;
  const visit = (start: number, end: number, hash: number, hasDigit: boolean) => {
    let id = byHash.get(hash);
    if (id === undefined) {
      id = words.push(text.slice(start, end).toLowerCase()) - 1;
      byHash.set(hash, id);
    }
    ids.push(id);
    content = mixHash(content, hash);
    if (hasDigit) numberCount++;
    else template = mixHash(template, hash);
  };

  units.forEach((unit, at) => {
    text = unit.key;
    template = unit.depth;
    const keyTokens = text === "" ? 0 : scanWords(text, visit) - 1;
    const keyTemplate = template;
    text = unit.text;
    content = numberCount = 0;
    tokens[at] = keyTokens + scanWords(text, visit) + (unit.role === "frame" ? FRAME_TOKENS : 0.5);
    numbers[at] = numberCount;
    templates[at] = (unit.key === "" ? template : keyTemplate) >> 1;
    contents[at] = content >> 1;
    offsets[at + 1] = ids.length;
  });
  return {
    words,
    ids,
    offsets,
    unitCounts: countUnits(ids, offsets, words.length),
    tokens,
    numbers,
    templates,
    contents,
  };
}

function countUnits(ids: number[], offsets: Int32Array, wordCount: number): Int32Array {
  const counts = new Int32Array(wordCount);
  const lastUnit = new Int32Array(wordCount);
  for (let unit = 1; unit < offsets.length; unit++) {
    for (let at = offsets[unit - 1]!; at < offsets[unit]!; at++) {
      const id = ids[at]!;
      if (lastUnit[id] !== unit) counts[id]!++;
      lastUnit[id] = unit;
    }
  }
  return counts;
}

/** For each word, from 0 if every unit holds it to 1 if only one does. */
export function wordRarities({ unitCounts, tokens }: TermIndex): Float32Array {
  const scale = 1 / Math.log(tokens.length + 1);
  return new Float32Array(unitCounts).map((count) => 1 - Math.log(count) * scale);
}

/** For each word, what a lexicon holds for its term. Only words that begin like one of its terms are stemmed. */
export function lookUp<Value>(
  words: readonly string[],
  lexicon: ReadonlyMap<string, Value>,
): (Value | undefined)[] {
  const beginningOf = (word: string) => word.charCodeAt(0) * 128 + (word.length > 1 ? word.charCodeAt(1) : 0);
  const beginnings = new Set(Array.from(lexicon.keys(), beginningOf));
  // Arabic loses its article, and with it its beginning.
  const isArabic = (word: string) => word.charCodeAt(0) >> 8 === 6;
  return words.map((word) =>
    beginnings.has(beginningOf(word)) || isArabic(word) ? lexicon.get(termOf(word)) : undefined,
  );
}
