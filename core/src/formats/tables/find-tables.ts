import type { Line } from "../../text/lines.ts";
import { alignedTableAt } from "./aligned.ts";
import { delimitedTableAt } from "./delimited.ts";
import { isRule, type Table } from "./table.ts";

const MAX_HEADER_CHARS = 4000;

/** Finds the tables in a text, wherever they stand among titles and paragraphs. */
export function findTables(lines: readonly Line[]): Table[] {
  const tables: Table[] = [];
  for (let at = 0; at < lines.length; ) {
    const { text } = lines[at]!;
    const mayBeHeader = text.length <= MAX_HEADER_CHARS && !isRule(text);
    const table = mayBeHeader ? (delimitedTableAt(lines, at) ?? alignedTableAt(lines, at)) : undefined;
    if (table) tables.push(table);
    at = table?.endLine ?? at + 1;
  }
  return tables;
}
