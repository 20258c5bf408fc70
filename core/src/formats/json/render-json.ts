import type { Selection } from "../document.ts";
import type { JsonNode } from "./parse-json.ts";
import type { Part } from "./segment-json.ts";

/** A key and a value, both as JSON text. */
type Field = [key: string, value: string];
/** An object stays a list of fields until its array has decided whether to state the keys once. */
type Shown = string | Field[];

export const CUT_KEY = '"…"';
export const LEGEND = "; …:N is N keys cut";
/** With fewer records, naming the columns saves nothing. */
const MIN_TABLE_ROWS = 4;

/** Writes the kept values as JSON without white space. Each container counts what it lost. */
export function renderJson(text: string, top: Part, selection: Selection): string {
  const { kept, note, budgetTokens } = selection;
  let hasCutKeys = false;

  function show(part: Part): Shown {
    if (part.inner) return showString(part);
    if (!part.members) return showWhole(part.node);
    return part.node.type === "object" ? showFields(part.members) : joinItems(showItems(part.members));
  }

  function showWhole(node: JsonNode): Shown {
    if (node.type === "object")
      return node.children.map((child): Field => [child.key, write(showWhole(child))]);
    return node.type === "array" ? joinItems(node.children.map(showWhole)) : text.slice(node.start, node.end);
  }

  function showString({ node, inner, first, end }: Part): string {
    const innerKept = kept.subarray(first + 1, end);
    if (!inner!.removed && !innerKept.includes(0)) return text.slice(node.start, node.end);
    const order =
      inner!.format === "html"
        ? selection.order.filter((at) => at > first && at < end).map((at) => at - first - 1)
        : [];
    return JSON.stringify(inner!.render({ kept: innerKept, order, budgetTokens }));
  }

  function showFields(members: Part[]): Field[] {
    const fields = members
      .filter(({ first }) => kept[first])
      .map((member): Field => [member.node.key, write(show(member))]);
    if (fields.length === members.length) return fields;
    hasCutKeys = true;
    return [...fields, [freeKey(CUT_KEY, members), String(members.length - fields.length)]];
  }

  /** A number stands for that many cut items. */
  function showItems(members: Part[]): (Shown | number)[] {
    const items: (Shown | number)[] = [];
    let cut = 0;
    for (const member of members) {
      if (!kept[member.first]) cut++;
      else {
        if (cut > 0) items.push(cut);
        items.push(show(member));
        cut = 0;
      }
    }
    return cut > 0 ? [...items, cut] : items;
  }

  if (note === undefined) return write(show(top));
  const { members } = top;
  const isArray = members !== undefined && top.node.type === "array";
  const body = isArray ? showItems(members) : [show(top)];
  const noteText = JSON.stringify(note + (hasCutKeys ? LEGEND : ""));
  const [only] = body;
  const fields = isArray ? tabulate(body) : Array.isArray(only) ? only : undefined;
  if (fields) return write([[freeKey('"_keepline"', members ?? []), noteText], ...fields]);
  return `[${[noteText, ...body.map(write)].join(",")}]`;
}

function write(shown: Shown | number): string {
  if (typeof shown === "number") return `"…${shown} ${shown === 1 ? "item" : "items"} cut"`;
  return typeof shown === "string" ? shown : `{${shown.map(([key, value]) => `${key}:${value}`).join(",")}}`;
}

function joinItems(items: (Shown | number)[]): string {
  const table = tabulate(items);
  return table ? write(table) : `[${items.map(write).join(",")}]`;
}

/** States the keys once, where every shown record has the same ones. */
function tabulate(items: (Shown | number)[]): Field[] | undefined {
  const records = items.filter((item) => typeof item !== "number");
  const [model] = records;
  if (records.length < MIN_TABLE_ROWS || !Array.isArray(model) || model.length < 2) return undefined;
  const isUniform = records.every(
    (record) =>
      Array.isArray(record) &&
      record.length === model.length &&
      record.every(([key], at) => key === model[at]![0]),
  );
  if (!isUniform) return undefined;
  const rows = items.map((item) =>
    Array.isArray(item) ? `[${item.map(([, value]) => value).join(",")}]` : write(item),
  );
  return [
    ['"_columns"', `[${model.map(([key]) => key).join(",")}]`],
    ['"_rows"', `[${rows.join(",")}]`],
  ];
}

/** An added key must not hide one of the source's. */
function freeKey(key: string, members: Part[]): string {
  return members.some(({ node }) => node.key === key) ? freeKey(`${key.slice(0, -1)}…"`, members) : key;
}
