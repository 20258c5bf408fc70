import { lineBetween } from "../text/lines.ts";
import type { Unit } from "./document.ts";
import { pinVerdicts } from "./pins.ts";
import { UnitList } from "./unit-list.ts";

/** Each unit takes memory however short it is, so a text of more lines is read in runs of them. */
export const MAX_LINES = 400_000;
const RUN_CHARS = 120;

export function segmentRuns(text: string, lineStarts: readonly number[]): Unit[] {
  const list = new UnitList(text);
  let start = 0;
  for (let line = 1; line <= lineStarts.length; line++) {
    const next = lineStarts[line] ?? text.length;
    if (next - start < RUN_CHARS && line < lineStarts.length) continue;
    // The first line may be a table's header.
    list.add(lineBetween(text, start, next), { section: list.units.length, pinned: start === 0 });
    start = next;
  }
  pinVerdicts(list.units);
  return list.units;
}
