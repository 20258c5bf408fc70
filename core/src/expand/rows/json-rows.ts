import { splitLines } from "../../text/lines.ts";
import { follow, parsePath } from "../json-path.ts";
import {
  asWritten,
  compact,
  type JsonValue,
  keyOf,
  membersOf,
  opened,
  stringOf,
  withPath,
} from "../json-value.ts";
import { quote } from "../query-error.ts";
import { type Cell, findName, type RowSet } from "./row-set.ts";
import { tableRowSets } from "./table-rows.ts";

/** The one column of an array of numbers or strings. */
const VALUE_COLUMN = "value";
const MISSING: Cell = { text: "", label: "(missing)", isNull: true };
/** A tool's list of content blocks is this short. Longer arrays are the rows themselves. */
const MAX_WRAPPER_ITEMS = 3;
const MAX_WRAPPER_KEYS = 10;

const NEXT_KEY =
  /^"@?(odata\.)?(next|continuation|scroll)_?(page_?)?(cursor|token|page|url|link|offset|marker|id)?"$|^"(cursor|after)"$/i;
const MORE_KEY = /^"(has_?(more|next)(_?page)?|(is_?)?truncated|incomplete_results)"$/i;
const TOTAL_KEY = /^"(total_?(count|items|results|size|hits|records|elements)?|count)"$/i;

/** The rows that a path names: an array's items, the values of a wildcard, or else whatever lies inside the value. */
export function rowSetsAt(values: JsonValue[], path: string): RowSet[] {
  const [only] = values.map(opened);
  if (values.length === 1 && only?.node.type !== "array") return [...jsonRowSets(only!)];
  return [
    recordSet(
      path,
      values.flatMap((value) => (opened(value).node.type === "array" ? membersOf(opened(value)) : value)),
      only!,
    ),
  ];
}

/** The lists of records in a JSON value, and the tables in its strings. */
export function* jsonRowSets(from: JsonValue): Generator<RowSet> {
  const value = opened(from);
  const text = stringOf(value);
  if (text !== undefined) {
    const source = { lines: splitLines(text), firstLine: 1 };
    yield* tableRowSets(text, source, [source], value.path);
  }
  const members = membersOf(value);
  if (value.node.type === "array" || holdsRecords(value)) yield recordSet(value.path, members, value);
  if (!holdsRecords(value)) for (const member of members) yield* jsonRowSets(member);
}

/** A long array, or an object of records by key. */
function holdsRecords({ node: { type, children } }: JsonValue): boolean {
  if (type === "array") return children.length > MAX_WRAPPER_ITEMS;
  return children.length > MAX_WRAPPER_KEYS && children.every((child) => child.type === "object");
}

function recordSet(path: string, records: JsonValue[], list: JsonValue): RowSet {
  function columnNames(): string[] {
    const names = new Set<string>();
    for (const { node } of records) {
      if (node.type !== "object" && node.type !== "array") names.add(VALUE_COLUMN);
      for (const [index, field] of node.children.entries())
        names.add(field.key ? keyOf(field) : String(index));
    }
    return [...names];
  }

  return {
    name: path ? quote(path) : "the array",
    length: records.length,
    columnNames,
    showRow: (index) => withPath(records[index]!),
    partialNotice: () => findPagingField(list, records.length),
    column(name) {
      const names = columnNames();
      const key = names[findName(names, name)];
      const steps = key === undefined ? parsePath(name) : [{ key }];
      const cells = records.map((record) => {
        if (key === VALUE_COLUMN && record.node.children.length === 0) return cellOf([record]);
        return cellOf(
          steps?.reduce((values, step) => values.flatMap((value) => follow(value, step)), [record]) ?? [],
        );
      });
      return records.length === 0 || cells.some((cell) => cell !== MISSING) ? cells : undefined;
    },
  };
}

function cellOf(values: JsonValue[]): Cell {
  const [value] = values;
  if (!value) return MISSING;
  const label = values.length === 1 ? compact(value) : `[${values.map(compact).join(",")}]`;
  const text = values.length === 1 ? stringOf(value) : undefined;
  return { text: text ?? label, label, isNull: label === "null" };
}

/** A field beside the rows that tells of more: a cursor, a flag, or a larger total. */
function findPagingField(list: JsonValue, rows: number): string | undefined {
  const outer: JsonValue[] = [];
  for (let at = list.parent; at && !holdsRecords(at); at = at.parent) outer.push(at);
  const fieldsOf = (value: JsonValue) => (value.node.type === "object" ? membersOf(value) : []);
  const fields = outer.flatMap(fieldsOf).flatMap((field) => [field, ...fieldsOf(field)]);
  const found = fields.find((field) => {
    const { key, type } = field.node;
    if (MORE_KEY.test(key)) return asWritten(field) === "true";
    if (TOTAL_KEY.test(key)) return /^\d+$/.test(asWritten(field)) && Number(asWritten(field)) > rows;
    return NEXT_KEY.test(key) && type !== "array" && !/^(null|false|0|""|\{\})$/.test(asWritten(field));
  });
  return found && `${found.path} is ${quote(stringOf(found) ?? compact(found))}`;
}
