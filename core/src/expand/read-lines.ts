import { pageOf, withNextPageNote } from "../protocol/expand-page.ts";
import type { Expansion } from "../protocol/index.ts";
import type { Line } from "../text/lines.ts";
import { QueryError, quote } from "./query-error.ts";

export interface NumberedLines {
  lines: Line[];
  /** The number that markers give the first of them. */
  firstLine: number;
}

/** "120-180", "120" or "120-", also in the other spellings that models use. */
const RANGE = /^L?(\d+)(?:(-|–|:|\.\.|to)L?(\d*))?$/i;
/** One range with thousands' commas, as in "1,200-1,300". Other commas separate ranges. */
const GROUPED_RANGE = /^\d{1,3}(,\d{3})*[-–]\d{1,3}(,\d{3})+$/;
const MAX_RANGES = 50;

/** The exact lines of one range, or of several with a note before each. */
export function readLines(text: string, parts: NumberedLines[], page?: number): Expansion {
  const texts = parts.map(({ lines, firstLine }) => {
    const exact = text.slice(lines[0]!.start, lines.at(-1)!.end);
    return parts.length === 1 ? exact || "[The line is empty.]" : `[From line ${firstLine}]\n${exact}`;
  });
  return withNextPageNote(pageOf(texts.join("\n"), page));
}

/** The lines that ranges such as "10-20, 90-" name, in order and without overlap. */
export function selectLines({ lines, firstLine }: NumberedLines, ranges: string): NumberedLines[] {
  const parts: NumberedLines[] = [];
  let next = 0;
  for (const { from, to } of parseRanges(ranges)) {
    // Markers call the whole preamble of a numbered listing line 0.
    const start = Math.max(next, from === 0 ? 0 : from - firstLine);
    next = Math.max(next, Math.min(lines.length, to - firstLine + 1));
    if (start < next) parts.push({ lines: lines.slice(start, next), firstLine: firstLine + start });
  }
  if (parts.length > 0) return parts;
  const known = `${Math.max(0, firstLine)}-${firstLine + lines.length - 1}`;
  throw new QueryError(`There are no lines ${quote(ranges)}: this result has lines ${known}.`);
}

function parseRanges(ranges: string): { from: number; to: number }[] {
  const compact = ranges.replace(/\s/g, "");
  const items = GROUPED_RANGE.test(compact) ? [compact.replaceAll(",", "")] : compact.split(",");
  if (items.length > MAX_RANGES)
    throw new QueryError(`Ask for at most ${MAX_RANGES} ranges of lines at once.`);
  return items.map(parseRange).sort((a, b) => a.from - b.from);
}

function parseRange(range: string): { from: number; to: number } {
  const [, from, dash, to] = RANGE.exec(range) ?? [];
  if (!from) throw new QueryError(`${quote(range)} is not a range of lines. Write it as "120-180".`);
  const ends = [Number(from), dash ? Number(to || Number.POSITIVE_INFINITY) : Number(from)];
  return { from: Math.min(...ends), to: Math.max(...ends) };
}
