import type { Range } from "./ranges.ts";

export interface Line extends Range {
  /** Without its line ending. */
  text: string;
}

/** A lone carriage return ends a line only in a text with no line feeds: elsewhere it overwrites one. */
export function lineEndOf(text: string): "\n" | "\r" {
  return text.includes("\r") && !text.trimEnd().includes("\n") ? "\r" : "\n";
}

export function splitLines(text: string, starts = lineStartsOf(text)): Line[] {
  return starts.map((start, at) => lineBetween(text, start, starts[at + 1] ?? text.length));
}

/** The text from one line's start up to another's, without its last line ending. */
export function lineBetween(text: string, start: number, next: number): Line {
  let end = next;
  if (end > start && text.charCodeAt(end - 1) === 10) end--;
  if (end > start && text.charCodeAt(end - 1) === 13) end--;
  return { start, end, text: text.slice(start, end) };
}

/** A final line ending starts no further line. */
export function lineStartsOf(text: string): number[] {
  const lineEnd = lineEndOf(text);
  const starts: number[] = [];
  for (let start = 0; start < text.length; start = text.indexOf(lineEnd, start) + 1 || text.length)
    starts.push(start);
  return starts;
}

/** The width of a line's leading white space, or -1 for a blank line. */
export function indentOf(line: string): number {
  return line.search(/\S/);
}
