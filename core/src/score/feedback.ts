import { maxOf } from "./layout.ts";
import type { Scale } from "./relevance.ts";
import type { TermIndex } from "./term-index.ts";

/** Units within this share of the best plain score lend their words. */
const LENDER_SHARE = 0.7;
const MAX_LENDERS = 6;

/** How many rare words each unit shares with the best matches: it finds text on the topic that uses none of the query's words. */
export function measureFeedback({ ids, offsets, unitCounts }: TermIndex, plain: Float32Array): Scale {
  const threshold = maxOf(plain) * LENDER_SHARE;
  const near: number[] = [];
  for (let unit = 0; unit < plain.length; unit++) if (plain[unit]! >= threshold) near.push(unit);
  const weights = new Float32Array(unitCounts.length);
  for (const unit of near.sort((a, b) => plain[b]! - plain[a]!).slice(0, MAX_LENDERS)) {
    for (let at = offsets[unit]!; at < offsets[unit + 1]!; at++) {
      const count = unitCounts[ids[at]!]!;
      // A word found nowhere else would only make the lender match itself.
      if (count > 1) weights[ids[at]!]! += Math.log(plain.length / count) ** 2;
    }
  }
  const values = new Float32Array(plain.length);
  for (let unit = 0; unit < plain.length; unit++) {
    let sum = 0;
    for (let at = offsets[unit]!; at < offsets[unit + 1]!; at++) sum += weights[ids[at]!]!;
    values[unit] = Math.sqrt(sum / (offsets[unit + 1]! - offsets[unit]! + 8));
  }
  return { values, max: maxOf(values) };
}
