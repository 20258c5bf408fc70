import type { KeptRange } from "@keepline/core/protocol";

export interface Part {
  start: number;
  end: number;
  /** Absent where the part was cut. */
  score?: number;
}

/** Divides `start` to `end` into kept and cut parts. `kept` is in source order. */
export function splitKept(start: number, end: number, kept: readonly KeptRange[]): Part[] {
  const parts: Part[] = [];
  let at = start;
  for (const range of kept) {
    if (range.start >= end) break;
    if (range.end <= at) continue;
    if (range.start > at) parts.push({ start: at, end: range.start });
    parts.push({ start: Math.max(at, range.start), end: Math.min(end, range.end), score: range.score });
    at = Math.min(end, range.end);
  }
  return at < end ? [...parts, { start: at, end }] : parts;
}
