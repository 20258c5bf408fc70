import type { ExpandQuery } from "./expand.ts";
import { REF_PATTERN } from "./ref.ts";

const TEXT_FIELDS = ["question", "lines", "pattern", "path", "where", "count", "sum", "sort"] as const;

/**
 * Reads the arguments of a model's `expand` call, given as a value or as JSON text. Models in strict mode
 * must send every field, so null, "" and page 0 count as unset. A missing `ref` is "".
 */
export function readExpandArguments(args: unknown): ExpandQuery & { ref: string } {
  const fields: Record<string, unknown> = Object(typeof args === "string" ? parseJson(args) : args);
  const ref = typeof fields.ref === "string" ? fields.ref : "";
  const query: ExpandQuery & { ref: string } = { ref: REF_PATTERN.exec(ref)?.[0] ?? ref };
  for (const name of TEXT_FIELDS) {
    const value = fields[name];
    if (typeof value === "number" || (typeof value === "string" && value.trim())) query[name] = String(value);
  }
  if (fields.count === true) query.count = "*";
  const page = Number(fields.page);
  if (Number.isSafeInteger(page) && page >= 1) query.page = page;
  return query;
}

/** Whether a query asks for nothing but a page of the original, which `pageOf` answers without the engine. */
export function isPageQuery(query: ExpandQuery): boolean {
  return TEXT_FIELDS.every((name) => !query[name]?.trim());
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
