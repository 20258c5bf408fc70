import type { Range } from "../text/ranges.ts";

export type Format = "log" | "json" | "table" | "html" | "prose" | "code" | "diff" | "search" | "outline";

export type Role =
  | "text"
  /** Says what follows: a heading, a table's header, a file's name, a speaker. */
  | "heading"
  | "row"
  | "definition"
  | "import"
  | "comment"
  /** A search's match, or a diff's changed line. */
  | "hit"
  /** The fields that tell a record from the others. */
  | "id"
  | "name"
  /** A JSON object or array: only ever shown for what is inside it. */
  | "frame";

/** The smallest piece that is kept or cut. Its range is in the document's `text`. */
export interface Unit extends Range {
  text: string;
  role: Role;
  /** The unit without which this one would mislead, or -1. That unit may need another. */
  needs: number;
  /** Units of one function, paragraph, hunk or record share this number, and stand together. */
  section: number;
  depth: number;
  /** The key of a JSON value. */
  key: string;
  /** The share that the source sets apart: red in a terminal, links and navigation in a page. */
  accent: number;
  /** Stays whatever the intent: a verdict, a paging cursor, a tool's own notice. */
  pinned: boolean;
}

/** The values under one header of a table, or one key of a list of records, each with the unit that shows it. */
export interface Column {
  name: string;
  cells: { unit: number; text: string }[];
}

export interface Selection {
  /** 1 for each unit that is shown. */
  kept: Uint8Array;
  /** The shown units, the most wanted first. */
  order: readonly number[];
  budgetTokens: number;
  /** For each unit, its chance of being needed. Markers name the likeliest of what they cut. */
  chances?: Float32Array;
  /** The note that opens a view. A text inside a JSON string has none, and its markers give no line numbers. */
  note?: string;
}

/** An output, shaped and split. Scoring and selection know this and no formats. */
export interface Document {
  format: Format;
  /** The output without its noise: a page's readable text, a log without colour codes. */
  text: string;
  /** The number that markers give the first line of `text`. It follows the output's own numbering. */
  firstLine: number;
  units: Unit[];
  /** Source code or a diff: its functions and hunks are read whole, and a cut copy must not be written back. */
  isSource: boolean;
  /** What shaping removed, in words for the view's note. */
  removed?: string;
  /** About what one more marker costs. */
  markerTokens: number;
  readColumns(): Column[];
  toSource(range: Range): Range;
  render(selection: Selection): string;
}

/** What is known about an output besides its content. */
export interface Hints {
  intent?: string;
  /** The file that the call names. */
  path?: string;
}

export function createUnit(text: string, { start, end }: Range, traits: Partial<Unit> = {}): Unit {
  return {
    start,
    end,
    text: traits.text ?? text.slice(start, end),
    role: traits.role ?? "text",
    needs: traits.needs ?? -1,
    section: traits.section ?? 0,
    depth: traits.depth ?? 0,
    key: traits.key ?? "",
    accent: traits.accent ?? 0,
    pinned: traits.pinned ?? false,
  };
}
