import type { Document } from "../formats/document.ts";
import type { KeptRange } from "../protocol/shrink.ts";
import { maxOf } from "../score/layout.ts";

/** The runs of kept units as ranges of the original, each scored against the best unit. */
export function keptRanges(document: Document, kept: Uint8Array, chances: Float32Array): KeptRange[] {
  const best = maxOf(chances) || 1;
  const ranges: KeptRange[] = [];
  let run: KeptRange | undefined;
  document.units.forEach((unit, at) => {
    if (!kept[at] || unit.role === "frame") {
      run = undefined;
      return;
    }
    const { start, end } = document.toSource(unit);
    const score = Math.round((chances[at]! / best) * 1000) / 1000;
    // Where shaping removed something between two units, the range must not claim it.
    if (run && (!document.removed || start - run.end <= 2)) {
      run.end = end;
      run.score = Math.max(run.score, score);
    } else {
      run = { start, end, score };
      ranges.push(run);
    }
  });
  return ranges;
}
