import type { Column } from "../document.ts";
import type { Part } from "./segment-json.ts";

const MIN_RECORDS = 4;
const MAX_VALUE_CHARS = 40;

/** The short fields of the records in each outermost list, by key. */
export function jsonColumns(text: string, { node, members = [] }: Part): Column[] {
  if (node.type !== "array" || members.length < MIN_RECORDS)
    return members.flatMap((member) => jsonColumns(text, member));
  const columns = new Map<string, Column>();
  for (const record of members) {
    record.node.children.forEach(({ key, start, end, children }, at) => {
      if (children.length > 0 || end - start > MAX_VALUE_CHARS) return;
      const name = key || String(at);
      const column = columns.get(name) ?? { name, cells: [] };
      columns.set(name, column);
      const unit = (record.members?.[at] ?? record).first;
      column.cells.push({ unit, text: text.slice(start, end).replaceAll('"', "") });
    });
  }
  return [...columns.values()];
}
