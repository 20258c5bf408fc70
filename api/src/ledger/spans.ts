export const QUARTER_MS = 15 * 60_000;
export const HOUR_MS = 4 * QUARTER_MS;
export const DAY_MS = 24 * HOUR_MS;

/**
 * Every time zone's day is a whole number of quarter hours. The longer spans hold the same sums again,
 * so that such a day is read from about 9 rollups of a line, not 96, and a quarter of a year from about 25.
 */
export const SPANS_MS = [8 * DAY_MS, DAY_MS, 4 * HOUR_MS, HOUR_MS, QUARTER_MS] as const;

/** In milliseconds since 1970, `to` excluded. */
export interface Range {
  from: number;
  to: number;
}

export function floorTo(time: number, spanMs: number): number {
  return Math.floor(time / spanMs) * spanMs;
}

export function ceilTo(time: number, spanMs: number): number {
  return Math.ceil(time / spanMs) * spanMs;
}

/** Splits a range of whole quarter hours into runs of the longest spans that fit. */
export function cover(
  { from, to }: Range,
  spansMs: readonly number[] = SPANS_MS,
): (Range & { spanMs: number })[] {
  const [spanMs, ...shorter] = spansMs;
  if (spanMs === undefined || from >= to) return [];
  const middle = { from: ceilTo(from, spanMs), to: floorTo(to, spanMs), spanMs };
  if (middle.from >= middle.to) return cover({ from, to }, shorter);
  return [...cover({ from, to: middle.from }, shorter), middle, ...cover({ from: middle.to, to }, shorter)];
}

export function toInstant(time: number): string {
  return new Date(time).toISOString();
}
