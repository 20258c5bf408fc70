import { pageOf, withNextPageNote } from "../protocol/expand-page.ts";
import type { Expansion } from "../protocol/index.ts";
import { QueryError, quote } from "./query-error.ts";

/** A text and the number of its first line. */
export interface NumberedText {
  text: string;
  firstLine: number;
}

/** "120-180", "120" or "120-", also in the other spellings that models use. */
const RANGE = /^L?(\d+)(?:(-|–|:|\.\.|to)L?(\d*))?$/i;
/** One range with thousands' commas, as in "1,200-1,300". Other commas separate ranges. */
const GROUPED_RANGE = /^\d{1,3}(,\d{3})*[-–]\d{1,3}(,\d{3})+$/;
const MAX_RANGES = 50;

/** The exact lines of one range, or of several with a marker between them. */
export function readLines(source: NumberedText, ranges: string, page?: number): Expansion {
  const parts = selectLines(source, ranges);
  const texts = parts.map(({ text, firstLine }) =>
    parts.length === 1 ? text : `[From line ${firstLine}]\n${text.endsWith("\n") ? text : `${text}\n`}`,
  );
  return withNextPageNote(pageOf(texts.join(""), page));
}

/** The parts of a text that ranges such as "10-20, 90-" name, in order and without overlap. */
export function selectLines({ text, firstLine }: NumberedText, ranges: string): NumberedText[] {
  const parts: NumberedText[] = [];
  let line = firstLine;
  let offset = 0;
  const skipTo = (target: number) => {
    for (; line < target && offset < text.length; line++)
      offset = text.indexOf("\n", offset) + 1 || text.length;
    return offset;
  };
  for (const { from, to } of parseRanges(ranges)) {
    const start = skipTo(from);
    const part = { firstLine: line, text: text.slice(start, skipTo(to + 1)) };
    if (part.text) parts.push(part);
  }
  if (parts.length > 0) return parts;
  skipTo(Number.POSITIVE_INFINITY);
  throw new QueryError(
    `There are no lines ${quote(ranges)}: this result has lines ${firstLine}-${line - 1}.`,
  );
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
