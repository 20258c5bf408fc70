import { answerQuestion } from "../answer-question.ts";
import { readDocument } from "../formats/read-document.ts";
import {
  type ExpandQuery,
  type Expansion,
  isPageQuery,
  type KeptRange,
  pageOf,
  readExpandArguments,
} from "../protocol/index.ts";
import type { EngineOptions } from "../score/models.ts";
import { splitLines } from "../text/lines.ts";
import { showValues, valuesAt } from "./json-path.ts";
import { describeJsonFault, type JsonValue, readJsonValue, stringOf, withPath } from "./json-value.ts";
import { QueryError } from "./query-error.ts";
import { readLines, selectLines } from "./read-lines.ts";
import { jsonRowSets, rowSetsAt } from "./rows/json-rows.ts";
import { queryRows } from "./rows/query-rows.ts";
import { tableRowSets } from "./rows/table-rows.ts";
import { searchPattern } from "./search-pattern.ts";

export interface ExpandInput extends ExpandQuery {
  ref: string;
  /** What the view showed. A question prefers the rest. */
  seen?: KeptRange[];
}

/** Enough for an answer with its context, and far less than the cut that it looks into. */
const ANSWER_TOKENS = 1500;
const MAX_FIELD_LENGTH = 1000;

/**
 * Reads from an original what its view left out. A query that cannot be answered gets a text that says how to fix it.
 *
 * @example const { text, nextPage } = await expand(original, { ref, lines: "120-180" });
 */
export async function expand(
  original: string,
  input: ExpandInput,
  options?: EngineOptions,
): Promise<Expansion> {
  const { ref, question, page, ...fields } = readExpandArguments(input);
  if (isPageQuery({ ...fields, question })) return pageOf(original, page);
  try {
    if (question && isPageQuery(fields)) {
      if (page && page > 1)
        throw new QueryError("An answer has one page. Ask another question, or by lines or path.");
      const request = { question, ref, seen: input.seen, budget: ANSWER_TOKENS };
      return { text: await answerQuestion(original, request, options) };
    }
    const [tooLong] = Object.entries(fields).find(([, value]) => value.length > MAX_FIELD_LENGTH) ?? [];
    if (tooLong) throw new QueryError(`Keep ${tooLong} under ${MAX_FIELD_LENGTH} characters.`);
    return await lookUp(original, { ...fields, page });
  } catch (error) {
    if (error instanceof QueryError) return { text: `[${error.message}]` };
    throw error;
  }
}

/** `path` and then `lines` narrow what is read. The rows' fields or else `pattern` say what to do with it. */
async function lookUp(original: string, query: ExpandQuery): Promise<Expansion> {
  const { path, lines, pattern, page } = query;
  const asksForRows = Boolean(query.where || query.count || query.sum || query.sort);
  const root = path || asksForRows ? readJsonValue(original) : undefined;
  const fault = !root && (path || asksForRows) ? describeJsonFault(original) : undefined;
  if (fault || (path && !root))
    throw new QueryError(`This result is not ${fault ?? "JSON"}. Ask by question, lines, pattern or page.`);
  const values = root && path ? valuesAt(root, path) : undefined;

  if (root && asksForRows) {
    if (lines) throw new QueryError("Choose JSON rows with a path such as items[10:20], not with lines.");
    return queryRows(values ? rowSetsAt(values, path!) : [...jsonRowSets(root)], query);
  }
  if (values && !lines && !pattern) return showValues(values, page);

  const { text, firstLine } = values ? { text: textOf(values), firstLine: 1 } : readDocument(original);
  const whole = { lines: splitLines(text), firstLine };
  const parts = lines ? selectLines(whole, lines) : [whole];
  if (asksForRows) return queryRows(tableRowSets(text, whole, parts), query);
  return pattern ? searchPattern(parts, pattern, page) : readLines(text, parts, page);
}

/** A string's own lines, or else a line for each value. */
function textOf(values: JsonValue[]): string {
  const content = values.length === 1 ? stringOf(values[0]!) : undefined;
  return content ?? values.map(withPath).join("\n");
}
