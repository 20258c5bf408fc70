import {
  type ExpandQuery,
  type Expansion,
  isPageQuery,
  type KeptRange,
  pageOf,
  readExpandArguments,
} from "../protocol/index.ts";
import type { EngineOptions } from "../score/models.ts";
import { QueryError } from "./query-error.ts";
import { readLines, selectLines } from "./read-lines.ts";
import { searchPattern } from "./search-pattern.ts";

export interface ExpandInput extends ExpandQuery {
  ref: string;
  /** What the view showed. A question prefers the rest. */
  seen?: KeptRange[];
}

/** Reads from an original what its view left out. A query that cannot be answered gets a text that says how to fix it. */
export async function expand(
  original: string,
  input: ExpandInput,
  _options?: EngineOptions,
): Promise<Expansion> {
  const query = readExpandArguments(input);
  const { lines, pattern, page } = query;
  if (isPageQuery(query)) return pageOf(original, page);
  const source = { text: original, firstLine: 1 };
  try {
    if (pattern) return searchPattern(lines ? selectLines(source, lines) : [source], pattern, page);
    if (lines) return readLines(source, lines, page);
    throw new QueryError("Ask by lines, pattern or page.");
  } catch (error) {
    if (error instanceof QueryError) return { text: `[${error.message}]` };
    throw error;
  }
}
