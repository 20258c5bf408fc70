import { dsvFormat } from "d3-dsv";
import type { Line } from "../../text/lines.ts";
import type { Range } from "../../text/ranges.ts";
import { isRule, type Table } from "./table.ts";

const SEPARATORS = ["|", "\t", "│", ";", ","];
/** Rows that must agree with a line before it is taken for a header. Punctuation needs more proof than bars. */
const PROOF_ROWS = { bars: 2, punctuation: 4 };
/** A time, code, a numbered line, a drawn tree or a diffstat. */
const NOT_A_HEADER = /\d\d:\d\d|[{}=├└]|^\s*\d+\t|\| +(?:\d+ [+-]+$|Bin )/;
const MAX_ROW_LINES = 50;
/** `psql` ends a cell with a plus where its value goes on in the next line. */
const PSQL = { rule: /^-+\+-/, goesOn: /\+(?=\||$)/, maxLines: 1000 };

/** A CSV, TSV, Markdown or `psql` table whose header is this line. */
export function delimitedTableAt(lines: readonly Line[], firstLine: number): Table | undefined {
  const { text } = lines[firstLine]!;
  for (const separator of SEPARATORS) {
    if (!text.includes(separator) || !(isBar(separator) || couldBeHeader(text, separator))) continue;
    const table = readTable(lines, firstLine, separator);
    if (table) return table;
  }
  return undefined;
}

const isBar = (separator: string) => separator === "|" || separator === "│";

/** Headers are short names, most of them filled in. That tells them from titles, log lines and sentences. */
function couldBeHeader(text: string, separator: string): boolean {
  const cells = text.replace(/"[^"]*"/g, "name").split(separator);
  const filled = cells.filter((cell) => cell.trim() !== "");
  const isSentence =
    /[,;]/.test(separator) &&
    cells.slice(1).every((cell) => cell.startsWith(" ")) &&
    /\w \w+ \w+ \w/.test(text);
  return (
    filled.length >= Math.max(2, cells.length / 2) &&
    !isSentence &&
    filled.every((cell) => cell.length < 100) &&
    !NOT_A_HEADER.test(text)
  );
}

function readTable(lines: readonly Line[], firstLine: number, separator: string): Table | undefined {
  const header = readRow(lines, firstLine, separator);
  const hasRule = isRule(lines[header.endLine]?.text ?? "");
  const proof = hasRule ? 1 : isBar(separator) ? PROOF_ROWS.bars : PROOF_ROWS.punctuation;
  const { text: headerText } = lines[firstLine]!;
  const isFenced =
    header.separators > 1 &&
    headerText.trimStart().startsWith(separator) &&
    headerText.trimEnd().endsWith(separator);
  if (!hasRule && !isFenced && !couldBeHeader(headerText, separator)) return undefined;

  const isPsql = hasRule && PSQL.rule.test(lines[header.endLine]!.text);
  const rows: Range[] = [];
  let endLine = header.endLine + (hasRule ? 1 : 0);
  const headerRange = { start: header.start, end: lines[endLine - 1]!.end };
  for (let at = endLine; at < lines.length; ) {
    const { text } = lines[at]!;
    if (text.trim() === "" && at - endLine < 2 && !isBar(separator)) {
      at++;
      continue;
    }
    const row = readRow(lines, at, separator);
    const agrees = row.separators === header.separators;
    const isRagged =
      row.separators > 0 &&
      rows.length >= proof &&
      at === endLine &&
      (isBar(separator) || !/, \w+ /.test(text));
    if (!agrees && !isRagged && !(hasRule && at === endLine && row.separators > 0)) break;
    if (rows.length > 0 && startsAnother(lines, at, row.endLine, at > endLine)) break;
    at = row.endLine;
    const limit = isPsql ? Math.min(lines.length, at + PSQL.maxLines) : at;
    while (at < limit && PSQL.goesOn.test(lines[at - 1]!.text)) at++;
    rows.push({ start: row.start, end: lines[at - 1]!.end });
    endLine = at;
  }
  if (rows.length < proof) return undefined;
  return {
    separator,
    header: headerRange,
    rows,
    firstLine,
    endLine,
    cellsOf: isPsql ? splitPsqlRow : cellSplitter(separator),
  };
}

function splitPsqlRow(row: string): string[] {
  const cells: string[][] = [];
  for (const line of row.split(/\r?\n/).filter((text) => !PSQL.rule.test(text))) {
    line.split(/\+?\|(?= |$)|\+$/).forEach((part, at) => {
      cells[at] ??= [];
      cells[at].push(part.trim());
    });
  }
  return cells.map((parts) => parts.join("\n").trim());
}

function cellSplitter(separator: string): Table["cellsOf"] {
  const { parseRows } = dsvFormat(separator);
  const split = isBar(separator)
    ? (row: string) =>
        row
          .split(/\r?\n/, 1)[0]!
          .split(/(?<!\\)[|│]/)
          .map((cell) => cell.replaceAll("\\|", "|"))
    : (row: string) => parseRows(row.replace(/^\ufeff/, ""))[0] ?? [];
  return (row) => split(row).map((cell) => cell.trim());
}

function startsAnother(lines: readonly Line[], at: number, next: number, followsBlank: boolean): boolean {
  const below = lines[next]?.text ?? "";
  if (followsBlank) return !/\d/.test(lines[at]!.text) && /\d/.test(below);
  // In a boxed table every row has a rule under it.
  return below.includes("--") && !below.startsWith("+") && isRule(below);
}

function readRow(lines: readonly Line[], first: number, separator: string) {
  const code = separator.charCodeAt(0);
  const honoursQuotes = !isBar(separator);
  let separators = 0;
  let quoted = false;
  let at = first;
  do {
    const { text } = lines[at++]!;
    let mayOpen = true;
    for (let column = 0; column < text.length; column++) {
      const character = text.charCodeAt(column);
      // A quote opens a cell only at its start, or again right after closing, as in "a ""b"" c".
      if (character === 34 && honoursQuotes && (quoted || mayOpen)) {
        quoted = !quoted;
        mayOpen = true;
      } else {
        mayOpen = character === code && !quoted && text.charCodeAt(column - 1) !== 92;
        if (mayOpen) separators++;
      }
    }
  } while (quoted && at < lines.length && at - first < MAX_ROW_LINES);
  const endLine = quoted ? first + 1 : at;
  return { start: lines[first]!.start, end: lines[endLine - 1]!.end, endLine, separators };
}
