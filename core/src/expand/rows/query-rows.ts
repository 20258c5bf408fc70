import type { ExpandQuery, Expansion } from "../../protocol/index.ts";
import { readAmounts, sumAmounts } from "../../text/amounts.ts";
import { fillPage } from "../fill-page.ts";
import { listNames, QueryError, quote } from "../query-error.ts";
import type { Cell, RowSet } from "./row-set.ts";
import { meets, ordersText, parseWhere, unquote } from "./where.ts";

type Columns = (name: string) => Cell[];

/** Filters, counts, sums or sorts all the rows of the largest set that has the columns named. */
export function queryRows(sets: RowSet[], query: ExpandQuery): Expansion {
  const alternatives = query.where ? parseWhere(query.where) : [[]];
  const groupBy = query.count && query.count.trim() !== "*" ? unquote(query.count) : undefined;
  const sum = query.sum && unquote(query.sum);
  const order = query.sort ? parseSort(query.sort) : undefined;
  const names = [...alternatives.flat().map(({ column }) => column), groupBy, sum, order?.column].filter(
    (name) => name !== undefined,
  );
  const { set, columns, others } = chooseSet(sets, names);

  const tests = alternatives.map((all) =>
    all.map((condition) => meets(columns(condition.column), condition)),
  );
  const rows = Array.from({ length: set.length }, (_, row) => row).filter((row) =>
    tests.some((all) => all.every((results) => results[row])),
  );

  const notice = set.partialNotice();
  const notes = [
    query.where
      ? `${rows.length} of ${set.length} rows in ${set.name} match.`
      : `${set.length} rows in ${set.name}.`,
    notice && `The result may be only part of the data (${notice}): this covers its rows alone.`,
    alternatives.flat().some(ordersText) && "Compared as text, which orders only ISO dates by time.",
    others.length > 0 && `Not included: ${nameSets(others)}. Choose with path or lines.`,
  ];
  const heading = `[${notes.filter(Boolean).join(" ")}]`;
  const totals = [
    ...(sum ? [describeSum(sum, columns(sum), rows)] : []),
    ...(groupBy ? countGroups(rows, columns(groupBy), sum ? columns(sum) : undefined) : []),
  ];
  if (groupBy || (!order && (sum || query.count))) return fillPage(heading, totals, query.page);

  function* shown() {
    for (const row of order ? sortRows(rows, columns(order.column), order.isDescending) : rows)
      yield set.showRow(row);
  }
  return fillPage([heading, ...totals, set.header ?? []].flat().join("\n"), shown(), query.page);
}

function chooseSet(sets: RowSet[], names: string[]): { set: RowSet; columns: Columns; others: RowSet[] } {
  const bySize = sets.toSorted((a, b) => b.length - a.length);
  const [largest] = bySize;
  if (!largest)
    throw new QueryError("There is no table or JSON array here. A pattern counts the lines that match.");
  // An empty list has any column, and would turn a misspelt name into "no rows match".
  const candidates = bySize.filter((set) => set.length > 0 || set === largest);
  const fitting = candidates.flatMap((set) => {
    const cells = new Map(names.map((name) => [name, set.column(name)]));
    return names.every((name) => cells.get(name)) ? { set, columns: (name: string) => cells.get(name)! } : [];
  });
  const [best, ...rest] = fitting;
  if (best) return { ...best, others: rest.map(({ set }) => set).filter(({ length }) => length > 1) };
  const missing = names.find((name) => !largest.column(name)) ?? "";
  throw new QueryError(
    `There is no column ${quote(missing)}: ${largest.name} has ${listNames(largest.columnNames())}.`,
  );
}

function nameSets(sets: RowSet[]): string {
  const named = sets.slice(0, 3).map(({ name, length }) => `${name} (${length} rows)`);
  return named.join(", ") + (sets.length > named.length ? ` and ${sets.length - named.length} more` : "");
}

function parseSort(sort: string): { column: string; isDescending: boolean } {
  const [, minus, column = "", direction = ""] =
    /^(-?)(.*?)(?:[ :](asc|desc)(?:ending)?)?$/is.exec(sort.trim()) ?? [];
  return { column: unquote(column), isDescending: minus === "-" || /^d/i.test(direction) };
}

function describeSum(name: string, cells: Cell[], rows: number[]): string {
  const all = readAmounts(cells.map(({ text }) => text));
  const amounts = rows.map((row) => all[row]);
  const skipped = amounts.filter((amount) => !amount).length;
  return `sum of ${name}: ${sumAmounts(amounts).text}${skipped > 0 ? ` (rows without a number: ${skipped})` : ""}`;
}

/** A line for each value, the largest group first. */
function countGroups(rows: number[], cells: Cell[], summed?: Cell[]): string[] {
  const amounts = summed && readAmounts(summed.map(({ text }) => text));
  const groups = new Map<string, number[]>();
  for (const row of rows) {
    const { label } = cells[row]!;
    if (!groups.get(label)?.push(row)) groups.set(label, [row]);
  }
  const counted = [...groups].map(([label, members]) => {
    const sum = amounts && sumAmounts(members.map((row) => amounts[row]));
    return {
      size: sum?.size ?? members.length,
      line: `${label}: ${members.length}${sum ? `, sum ${sum.text}` : ""}`,
    };
  });
  return [
    `${groups.size} distinct values, with their rows:`,
    ...counted.sort((a, b) => b.size - a.size).map(({ line }) => line),
  ];
}

/** Numbers come first, then other text, then empty cells, in either direction. */
function sortRows(rows: number[], cells: Cell[], isDescending: boolean): number[] {
  const amounts = readAmounts(cells.map(({ text }) => text));
  const kind = (row: number) => (amounts[row] ? 0 : cells[row]!.isNull ? 2 : 1);
  const { compare } = new Intl.Collator("en", { numeric: true });
  return rows.toSorted((a, b) => {
    if (kind(a) !== kind(b)) return kind(a) - kind(b);
    const order = amounts[a]?.value.cmp(amounts[b]!.value) ?? compare(cells[a]!.text, cells[b]!.text);
    return isDescending ? -order : order;
  });
}
