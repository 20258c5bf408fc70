import type { Range } from "../../text/ranges.ts";

/** Room for HTTP headers, a code fence or a tool's own remarks. */
const MAX_AROUND_CHARS = 1500;
/** Logs put brackets around levels and times, so a list must open and close as JSON does. */
const OPENING = /(?<=^|: )(?:\{\s*["}]|\[\s*(?:["[{]|$))/m;
const CLOSING = /^[\s\S]*(?:\}|[\]}"\s]\])(?=[ \t]*(?:$|[\r\n]))/;

export const opensAsJson = (text: string) => /^\s*(?:\{\s*["']|\[\s*[[{])/.test(text);

/** Where JSON would stand in a text: all of it, or all but a few lines before and after. */
export function jsonRanges(text: string): Range[] {
  const whole = { start: text.length - text.trimStart().length, end: text.trimEnd().length };
  const isWhole = /[[{"]/.test(text[whole.start] ?? "") && /[\]}"]/.test(text[whole.end - 1] ?? "");
  const ranges = isWhole ? [whole] : [];
  const start = text.slice(0, MAX_AROUND_CHARS).search(OPENING);
  if (start < 0) return ranges;
  const tail = Math.max(0, text.length - MAX_AROUND_CHARS);
  const closing = CLOSING.exec(text.slice(tail));
  if (!closing) return ranges;
  const end = tail + closing[0].length;
  const isWrapped = end - start > text.length * 0.75 && (start > whole.start || end < whole.end);
  return isWrapped ? [...ranges, { start, end }] : ranges;
}
