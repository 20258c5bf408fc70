import type { Document } from "../formats/document.ts";
import { coveredShares, mergeRanges, type Range } from "../text/ranges.ts";
import { normalise } from "./network.ts";

/** What the model has seen counts for this much. Not nothing: it may be the context that makes the rest clear. */
const SEEN_WEIGHT = 0.002;

/** Moves the chance from what earlier views showed to what they cut. */
export function discountSeen(document: Document, chances: Float32Array, seen: readonly Range[]): void {
  if (seen.length === 0) return;
  coveredShares(document.units.map(document.toSource), mergeRanges(seen)).forEach((share, at) => {
    if (share < 0.9) return;
    chances[at]! *= SEEN_WEIGHT;
    document.units[at]!.pinned = false;
  });
  normalise(chances);
}
