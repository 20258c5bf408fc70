import { type TermIndex, wordRarities } from "./term-index.ts";

/** How unusual each unit's wording is in its output. Ids and times are always rare, so words with digits are left out. */
export interface Wording {
  /** The mean rarity of its words, from 0 to 1. */
  rarity: Float32Array;
  /** How many of its words stand in at most one other unit. */
  ownWords: Float32Array;
  /** The share of its words that no earlier unit has. */
  newShare: Float32Array;
}

export function measureWording(index: TermIndex): Wording {
  const { words, ids, offsets, unitCounts } = index;
  const count = offsets.length - 1;
  const wording = {
    rarity: new Float32Array(count),
    ownWords: new Float32Array(count),
    newShare: new Float32Array(count),
  };
  const rarities = wordRarities(index);
  const hasDigit = words.map((word) => /\d/.test(word));
  const isSeen = new Uint8Array(words.length);
  for (let unit = 0; unit < count; unit++) {
    let counted = 0;
    for (let at = offsets[unit]!; at < offsets[unit + 1]!; at++) {
      const id = ids[at]!;
      if (hasDigit[id]) continue;
      counted++;
      wording.rarity[unit]! += rarities[id]!;
      if (unitCounts[id]! <= 2) wording.ownWords[unit]!++;
      wording.newShare[unit]! += 1 - isSeen[id]!;
      isSeen[id] = 1;
    }
    wording.rarity[unit]! /= counted + 0.5;
    wording.newShare[unit]! /= counted + 1;
  }
  return wording;
}
