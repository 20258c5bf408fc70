import { NOTICE } from "../../formats/signals.ts";
import { findTables } from "../../formats/tables/find-tables.ts";
import { isTotalRow, type Table } from "../../formats/tables/table.ts";
import { readAmounts } from "../../text/amounts.ts";
import type { Range } from "../../text/ranges.ts";
import { quote } from "../query-error.ts";
import type { NumberedLines } from "../read-lines.ts";
import { findName, type RowSet } from "./row-set.ts";

/** Tools put a notice of truncation this close to either end of their output. */
const EDGE_LINES = 5;
const CUT_SHORT = /truncated|clipped|omitted|first|more/i;
const EMPTY_ROW = /^[\s|│;,]*$/;

/** The tables in a text. `parts` limit their rows. `within` is the path of a JSON string that holds the text. */
export function tableRowSets(
  text: string,
  source: NumberedLines,
  parts: NumberedLines[],
  within?: string,
): RowSet[] {
  const tables = findTables(source.lines);
  const isOutside = (start: number) =>
    tables.every(({ header, rows }) => start < header.start || start > rows.at(-1)!.start);
  const edges = [...source.lines.slice(0, EDGE_LINES), ...source.lines.slice(-EDGE_LINES)];
  const notices = edges
    .filter((line) => NOTICE.test(line.text) && isOutside(line.start))
    .map((line) => line.text);

  const lastLine = source.firstLine + source.lines.length - 1;
  const isAskedFor = ({ start }: Range) =>
    parts.some(({ lines }) => start >= lines[0]!.start && start <= lines.at(-1)!.start);

  return tables
    .filter(({ rows }) => rows.some(isAskedFor))
    .map((table) => {
      const filled = table.rows.filter(({ start, end }) => !EMPTY_ROW.test(text.slice(start, end)));
      const last = filled.at(-1);
      // Left in, a total would double every sum.
      const hasTotal = last && isTotalRow(text.slice(last.start, last.end));
      const rows = hasTotal ? filled.slice(0, -1) : filled;
      const asked = rows.filter(isAskedFor);
      const lines = `${source.firstLine + table.firstLine}-${source.firstLine + table.endLine - 1}`;
      const isPartOfMore = source.lines.length - table.endLine > EDGE_LINES;
      const place =
        within === undefined
          ? `at lines ${lines}${isPartOfMore ? ` of ${lastLine}` : ""}`
          : `in ${quote(within)}`;
      // A notice such as "(500 rows)" that only repeats the table's size says that it is whole.
      const notice = notices.find(
        (line) => line.match(/\d+/g)?.join() !== String(rows.length) || CUT_SHORT.test(line),
      );
      const read = readTable(text, { ...table, rows: asked });
      const remarks = [
        hasTotal ? " (without its total row)" : "",
        readAmounts(read.columnNames()).some(Boolean) ? " (taking its first line as the header)" : "",
      ];
      return {
        name: `${asked.length < rows.length ? "those lines of " : ""}the table ${place}${remarks.join("")}`,
        partialNotice: () => notice && quote(notice),
        ...read,
      };
    });
}

function readTable(text: string, table: Table): Omit<RowSet, "name" | "partialNotice"> {
  const header = text.slice(table.header.start, table.header.end);
  const names = table.cellsOf(header);
  const showRow = (index: number) => text.slice(table.rows[index]!.start, table.rows[index]!.end);
  return {
    length: table.rows.length,
    header,
    showRow,
    columnNames: () => names.filter(Boolean),
    column(name) {
      const column = findName(names, name);
      if (column < 0) return undefined;
      let above = "";
      return table.rows.map((_, index) => {
        const written = table.cellsOf(showRow(index))[column] ?? "";
        // A page's readable text has "^" where a cell spans from the row above.
        const cell = written === "^" && table.separator === "|" ? above : written;
        above = cell;
        return { text: cell, label: cell || "(empty)", isNull: cell === "" };
      });
    },
  };
}
