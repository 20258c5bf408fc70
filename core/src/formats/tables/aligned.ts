import type { Line } from "../../text/lines.ts";
import { isRule, type Table } from "./table.ts";

const NAME = /^[\p{Lu}%#][\p{L}%#_()/.+-]*$/u;
const MIN_ROWS = 6;
const SAMPLE_ROWS = 30;
/** A gutter that is blank in this share of the rows proves that they line up. */
const PROOF_SHARE = 0.85;
/** A value that is wider than its column pushes the rest of its row aside. So many such rows may follow each other. */
const MAX_STRAY_ROWS = 12;

/** A table whose columns are lined up with spaces, as `ps`, `docker` and `kubectl` print them. */
export function alignedTableAt(lines: readonly Line[], firstLine: number): Table | undefined {
  const header = lines[firstLine]!;
  if (!/\S {2,}\S/.test(header.text)) return undefined;
  const hasRule = isRule(lines[firstLine + 1]?.text ?? "");
  const words = header.text.trim().split(/ +/);
  if (!hasRule && words.filter((word) => NAME.test(word)).length < Math.max(3, words.length * 0.7))
    return undefined;

  const firstRow = firstLine + (hasRule ? 2 : 1);
  const below = lines.slice(firstRow, firstRow + SAMPLE_ROWS).map(({ text }) => text);
  const blank = below.findIndex((text) => text.trim() === "");
  const sample = blank < 0 ? below : below.slice(0, blank);
  if (sample.length < MIN_ROWS) return undefined;
  const { gutters, proven } = findGutters(header.text, sample);
  if (proven < (hasRule ? 1 : 2)) return undefined;

  let endLine = firstRow;
  for (let at = firstRow; at < lines.length && at - endLine <= MAX_STRAY_ROWS; at++) {
    const { text } = lines[at]!;
    if (text.trim() === "") break;
    if (gutters.filter((column) => text[column] === " ").length * 2 >= gutters.length) endLine = at + 1;
  }
  if (endLine - firstRow < MIN_ROWS) return undefined;
  return {
    separator: " ",
    header: { start: header.start, end: lines[firstRow - 1]!.end },
    rows: lines.slice(firstRow, endLine),
    firstLine,
    endLine,
    cellsOf: (row) => splitAt(gutters, row.split(/[\r\n]/, 1)[0]!),
  };
}

/** For each gap in the header, the place in it that is blank in the most rows. */
function findGutters(header: string, rows: string[]): { gutters: number[]; proven: number } {
  const gutters: number[] = [];
  let proven = 0;
  for (const { index, 0: gap, 1: nextWord = "" } of header.matchAll(/(?<=\S) +(?=(\S+))/g)) {
    let best = { column: index, blanks: 0 };
    for (let column = index; column < index + gap.length; column++) {
      const blanks = rows.filter((row) => row[column] === " ").length;
      if (blanks >= best.blanks) best = { column, blanks };
    }
    // A single space may also stand inside a name, as in "CONTAINER ID".
    const startsCell = (row: string) => /^ +\S/.test(row.slice(index, index + 1 + nextWord.length));
    if (gap.length === 1 && rows.filter(startsCell).length * 2 <= rows.length) continue;
    gutters.push(best.column);
    if (best.blanks >= rows.length * PROOF_SHARE) proven++;
  }
  return { gutters, proven };
}

function splitAt(gutters: number[], row: string): string[] {
  if (gutters.every((column) => (row[column] ?? " ") === " "))
    return [0, ...gutters].map((start, at) => row.slice(start, gutters[at]).trim());
  // The row has been pushed aside, so only its last cell may hold spaces.
  const words = row.trim().split(/ +/);
  return [...words.slice(0, gutters.length), words.slice(gutters.length).join(" ")];
}
