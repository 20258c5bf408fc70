import { lastAtMost } from "../../text/ranges.ts";
import type { Column, Unit } from "../document.ts";
import { isTotalRow, type Table } from "./table.ts";

export function tableColumns(text: string, units: readonly Unit[], tables: readonly Table[]): Column[] {
  const starts = units.map(({ start }) => start);
  return tables.flatMap(({ header, rows, cellsOf }) => {
    const columns = cellsOf(text.slice(header.start, header.end)).map(
      (name): Column => ({ name, cells: [] }),
    );
    for (const { start, end } of rows) {
      const row = text.slice(start, end);
      if (isTotalRow(row)) continue;
      const unit = lastAtMost(starts, start);
      cellsOf(row).forEach((cell, at) => {
        columns[at]?.cells.push({ unit, text: cell });
      });
    }
    return columns;
  });
}
