import { renderLines } from "../render/render-lines.ts";
import { linkLister } from "../render/render-links.ts";
import { type Line, lineStartsOf, splitLines } from "../text/lines.ts";
import { coveredShares, type Range } from "../text/ranges.ts";
import type { ShapedText } from "../text/shaped-text.ts";
import { segmentCode } from "./code.ts";
import { detectLineFormat, isHtml } from "./detect.ts";
import { segmentDiff } from "./diff.ts";
import type { Document, Format, Hints, Unit } from "./document.ts";
import { gutterStart } from "./gutter.ts";
import { readPage } from "./html.ts";
import { readJson } from "./json/read-json.ts";
import { segmentLog } from "./log.ts";
import { segmentIndented, segmentTree, segmentXml } from "./outline.ts";
import { pinNotices } from "./pins.ts";
import { segmentProse } from "./prose.ts";
import { MAX_LINES, segmentRuns } from "./runs.ts";
import { segmentSearch } from "./search.ts";
import { findTables } from "./tables/find-tables.ts";
import type { Table } from "./tables/table.ts";
import { tableColumns } from "./tables/table-columns.ts";
import { cleanTerminal } from "./terminal.ts";

/** How many times JSON may stand inside a JSON string and still be read as JSON. */
const MAX_NESTING = 3;
const TABLE_PROBE_LINES = 60;
/** A page's view gives addresses this share of its budget. */
const LINK_SHARE = { usual: 0.08, askedFor: 0.45 };

/** Finds an output's format from its content, removes its noise and splits it into units. */
export function readDocument(output: string, hints: Hints = {}, nesting = 0): Document {
  const readInner = (text: string) => readDocument(text, { intent: hints.intent }, nesting + 1);
  return (
    (nesting < MAX_NESTING ? readJson(output, readInner) : undefined) ??
    readHtml(output, hints) ??
    readLines(output, hints)
  );
}

function readHtml(output: string, { intent = "" }: Hints): Document | undefined {
  const page = isHtml(output) ? readPage(output) : undefined;
  if (!page || page.shaped.text === "") return undefined;
  const { text } = page.shaped;
  const lineStarts = lineStartsOf(text);
  const lines = splitLines(text, lineStarts);
  const tables = findTables(lines).filter(({ separator }) => separator === "|");
  const units = segmentProse(text, lines, tables, false);
  setAccents(units, page.chrome);
  const document = linedDocument({ format: "html", units, tables }, text, lineStarts, 1, page.shaped);
  const asksForLinks = /\b(?:links?|urls?|href|download|navigate)\b/i.test(intent);
  const listLinks = linkLister(
    text,
    units,
    page.links,
    asksForLinks ? LINK_SHARE.askedFor : LINK_SHARE.usual,
  );
  return {
    ...document,
    removed: "markup",
    render: (selection) => document.render(selection) + listLinks(selection),
  };
}

function readLines(output: string, hints: Hints): Document {
  const terminal = cleanTerminal(output, hints.intent);
  const text = terminal?.shaped.text ?? output;
  const lineStarts = lineStartsOf(text);
  const lines = lineStarts.length > MAX_LINES ? undefined : splitLines(text, lineStarts);
  const firstLine = lines && gutterStart(lines);
  const segments: Segments = lines
    ? segmentLines(text, lines, firstLine !== undefined, hints, terminal !== undefined)
    : { format: "log", units: segmentRuns(text, lineStarts) };
  pinNotices(segments.units);
  if (terminal) setAccents(segments.units, terminal.red);
  return {
    ...linedDocument(segments, text, lineStarts, firstLine ?? 1, terminal?.shaped),
    removed: terminal?.removed,
  };
}

interface Segments {
  format: Format;
  units: Unit[];
  tables?: Table[];
}

function segmentLines(
  text: string,
  lines: Line[],
  isNumbered: boolean,
  hints: Hints,
  isFromTerminal: boolean,
): Segments {
  const format = detectLineFormat(lines, isNumbered, hints, isFromTerminal);
  if (format === "code") return { format, units: segmentCode(text, lines, isNumbered) };
  if (format === "diff") return { format, units: segmentDiff(text, lines) };
  if (format === "search") return { format, units: segmentSearch(text, lines) };
  if (format === "records") return { format: "log", units: segmentLog(text, lines) };
  if (format === "xml") return { format: "outline", units: segmentXml(text, lines) };
  if (format === "indented") return { format: "outline", units: segmentIndented(text, lines) };
  if (format === "tree") return { format: "outline", units: segmentTree(text, lines) };

  // Searching a long log for tables is slow, and finds only accidents.
  const tables =
    format === "prose" || findTables(lines.slice(0, TABLE_PROBE_LINES)).length > 0 ? findTables(lines) : [];
  const tableLines = tables.reduce((sum, table) => sum + table.endLine - table.firstLine, 0);
  const isTable = tableLines > lines.length * (format === "log" ? 0.3 : 0.6);
  if (format === "log" && !isTable) return { format, units: segmentLog(text, lines) };
  return { format: isTable ? "table" : "prose", units: segmentProse(text, lines, tables), tables };
}

function linedDocument(
  { format, units, tables = [] }: Segments,
  text: string,
  lineStarts: number[],
  firstLine: number,
  shaped?: ShapedText,
): Document {
  const source = { text, units, firstLine, lineStarts };
  return {
    format,
    text,
    firstLine,
    units,
    isSource: format === "code" || format === "diff",
    markerTokens: 10,
    readColumns: () => tableColumns(text, units, tables),
    toSource: (range) => shaped?.toSource(range) ?? range,
    render: (selection) => renderLines(source, selection),
  };
}

function setAccents(units: Unit[], spans: Range[]): void {
  coveredShares(units, spans).forEach((share, at) => {
    units[at]!.accent = share;
  });
}
