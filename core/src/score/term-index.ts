import type { Unit } from "../formats/document.ts";
import { mixHash, scanWords, termOf } from "../text/words.ts";

/** The words of every unit as numbers, from one pass over the text. */
export interface TermIndex {
  /** The terms by their ids. */
  terms: string[];
  /** Unit `u` has the terms `ids[offsets[u]]` up to `ids[offsets[u + 1]]`. */
  ids: number[];
  offsets: Int32Array;
  /** For each term, how many units hold it. */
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
  const terms: string[] = [];
  const ids: number[] = [];
  const byHash = new Map<number, number>();
  const byTerm = new Map<string, number>();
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
      const word = text.slice(start, end);
      const term = hasDigit ? word.toLowerCase() : termOf(word);
      id = byTerm.get(term) ?? terms.push(term) - 1;
      byTerm.set(term, id);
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
    terms,
    ids,
    offsets,
    unitCounts: countUnits(ids, offsets, terms.length),
    tokens,
    numbers,
    templates,
    contents,
  };
}

function countUnits(ids: number[], offsets: Int32Array, termCount: number): Int32Array {
  const counts = new Int32Array(termCount);
  const lastUnit = new Int32Array(termCount);
  for (let unit = 1; unit < offsets.length; unit++) {
    for (let at = offsets[unit - 1]!; at < offsets[unit]!; at++) {
      const id = ids[at]!;
      if (lastUnit[id] !== unit) counts[id]!++;
      lastUnit[id] = unit;
    }
  }
  return counts;
}
