import type { Range } from "./ranges.ts";

export interface Line extends Range {
  /** Without its line ending. */
  text: string;
}

/** A lone carriage return ends a line only in a text with no line feeds: elsewhere it overwrites one. */
export function lineEndOf(text: string): "\n" | "\r" {
  return text.includes("\r") && !text.trimEnd().includes("\n") ? "\r" : "\n";
}

/** A final line ending starts no further line. */
export function splitLines(text: string): Line[] {
  const lineEnd = lineEndOf(text);
  const lines: Line[] = [];
  for (let start = 0; start < text.length; ) {
    const found = text.indexOf(lineEnd, start);
    const next = found < 0 ? text.length : found;
    const end = next > start && text.charCodeAt(next - 1) === 13 ? next - 1 : next;
    lines.push({ start, end, text: text.slice(start, end) });
    start = next + 1;
  }
  return lines;
}

/** The width of a line's leading white space, or -1 for a blank line. */
export function indentOf(line: string): number {
  return line.search(/\S/);
}
