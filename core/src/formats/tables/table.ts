import type { Range } from "../../text/ranges.ts";

export interface Table {
  /** A space where the columns are lined up instead. */
  separator: string;
  /** With the rule under it, where there is one. */
  header: Range;
  /** A row with a quoted line break spans several lines. */
  rows: Range[];
  firstLine: number;
  /** The index of the line after the table. */
  endLine: number;
  /** The trimmed cells of the header or of a row. */
  cellsOf(row: string): string[];
}

const RULE = /^[\s|:+=│├┼┤─-]*[-=─]{2}[\s|:+=│├┼┤─-]*$/;
const TOTAL_ROW = /^[|│\s"*]{0,9}(?:grand )?totals?[\s"*:]{0,40}(?:[|│\t;,]| {2})/i;

export const isRule = (text: string) =>
  text.length < 2000 && !/[^\s|:+=│├┼┤─-]/.test(text) && RULE.test(text);

export const isTotalRow = (text: string) => TOTAL_ROW.test(text);
