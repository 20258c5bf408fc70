import { pageOf, withNextPageNote } from "../protocol/expand-page.ts";
import type { Expansion } from "../protocol/index.ts";
import { fillPage } from "./fill-page.ts";
import { asWritten, type JsonValue, keyOf, memberOf, membersOf, opened, withPath } from "./json-value.ts";
import { listNames, QueryError, quote } from "./query-error.ts";

export type Step = { key: string } | { from: number; to?: number };

const STEP = /\.?\[\s*(?:("(?:[^"\\]|\\.)*")|'([^']*)'|(-?\d*):(-?\d*)|(-?\d+|\*?))\s*\]|\.?([^.[\]]+)/gy;
const ESCAPE = /\\(?:([bfnrt]|u[\da-fA-F]{4})|(.))/g;
const EVERY: Step = { from: 0 };
/** A view's name for the items of an array whose keys it states once. */
const VIEW_ROWS = "_rows";

/** One value as written, or several with their paths. */
export function showValues(values: JsonValue[], page?: number): Expansion {
  if (values.length === 1) return withNextPageNote(pageOf(asWritten(values[0]!), page));
  function* entries() {
    for (const value of values) yield withPath(value);
  }
  return fillPage(`[${values.length} values]`, entries(), page);
}

/** The values at a path. Where there are none, the error names what there is instead. */
export function valuesAt(root: JsonValue, path: string): JsonValue[] {
  const steps = parsePath(path);
  if (!steps)
    throw new QueryError(
      `${quote(path)} is not a path. Write it as items[3].owner, items[10:20] or items[*].id.`,
    );
  let values = [root];
  for (const step of steps) {
    const next = values.flatMap((value) => follow(value, step));
    if (next.length === 0)
      throw new QueryError(`Nothing is at ${quote(path)}: ${describe(opened(values[0]!))}.`);
    values = next;
  }
  return values;
}

/** Reads `a.b[3]`, also with `$` before it, `[*]`, `[-1]`, `[2:5]` and `["a key"]`, and JSON Pointers. */
export function parsePath(path: string): Step[] | undefined {
  if (path.startsWith("/")) {
    return path
      .split("/")
      .slice(1)
      .map((key) => ({ key: key.replaceAll("~1", "/").replaceAll("~0", "~") }));
  }
  const steps = path.trim().replace(/^\$(?![\w$])|^\.$/, "");
  const matches = [...steps.matchAll(STEP)];
  if (matches.map(([text]) => text).join("") !== steps) return undefined;
  return matches.map(([, double, single, from, to, index, name]): Step => {
    if (from !== undefined) return { from: Number(from), to: to ? Number(to) : undefined };
    if (index === "" || (index ?? name) === "*") return EVERY;
    return { key: double?.slice(1, -1).replace(ESCAPE, unescaped) ?? single ?? index ?? name ?? "" };
  });
}

/** JSON's escapes have their meaning, and any other stands for its character. */
function unescaped(written: string, known: string | undefined, other: string): string {
  return known ? JSON.parse(`"${written}"`) : other;
}

export function follow(from: JsonValue, step: Step): JsonValue[] {
  const value = opened(from);
  const { type, children } = value.node;
  if (!("key" in step)) return membersOf(value).slice(step.from, step.to);
  if (type !== "array")
    return children.flatMap((node, index) => (keyOf(node) === step.key ? memberOf(value, index) : []));
  if (step.key === VIEW_ROWS) return [value];
  if (!/^-?\d+$/.test(step.key)) return membersOf(value).flatMap((item) => follow(item, step));
  const index = Number(step.key) + (step.key.startsWith("-") ? children.length : 0);
  return children[index] ? [memberOf(value, index)] : [];
}

function describe({ node, path }: JsonValue): string {
  const name = path ? quote(path) : "the top level";
  if (node.type === "array") return `${name} has ${node.children.length} items, counted from 0`;
  return node.children.length > 0
    ? `${name} has the keys ${listNames(node.children.map(keyOf))}`
    : `${name} has no keys`;
}
