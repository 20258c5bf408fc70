import { lineEndOf } from "../../text/lines.ts";
import type { Range } from "../../text/ranges.ts";
import { jsonRanges } from "./json-ranges.ts";

/** A JSON value by its place in the source, so that literals stay as written. */
export interface JsonNode extends Range {
  type: "object" | "array" | "string" | "literal";
  /** For an object's member, its key as written, with the quotes. Otherwise empty. */
  key: string;
  children: readonly JsonNode[];
}

/** JSON that is deeper, or has more values, is read as text. */
const MAX_DEPTH = 200;
const MAX_VALUES = 1_500_000;
const NO_CHILDREN: readonly JsonNode[] = [];
const LITERAL = /[^\s,\]}]+/y;

/** Reads JSON, or JSON Lines as an array, also where a few other lines stand around it. Undefined for anything else. */
export function parseJson(text: string): JsonNode | undefined {
  for (const range of jsonRanges(text)) {
    const json = text.slice(range.start, range.end);
    if (isValid(json)) return locateValues(text, range)?.[0];
    const isLines =
      json[0] !== '"' && json.split(lineEndOf(json)).every((line) => line.trim() === "" || isValid(line));
    const children = isLines ? locateValues(text, range) : undefined;
    if (children) return { type: "array", key: "", ...range, children };
  }
  return undefined;
}

function isValid(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** The platform has checked the syntax, so this only finds where values start and end. */
function locateValues(text: string, range: Range): JsonNode[] | undefined {
  const roots: JsonNode[] = [];
  const open: { node: JsonNode; siblings: JsonNode[] }[] = [];
  let siblings = roots;
  let key = "";
  let values = 0;
  for (let at = range.start; at < range.end; ) {
    const character = text[at]!;
    const start = at++;
    if (character === "{" || character === "[") {
      const children: JsonNode[] = [];
      const node: JsonNode = { type: character === "{" ? "object" : "array", key, start, end: at, children };
      siblings.push(node);
      if (open.push({ node, siblings }) > MAX_DEPTH) return undefined;
      siblings = children;
    } else if (character === "}" || character === "]") {
      const closed = open.pop()!;
      closed.node.end = at;
      siblings = closed.siblings;
    } else if (character === '"') {
      at = stringEnd(text, at);
      if (key === "" && open.at(-1)?.node.type === "object") {
        key = text.slice(start, at);
        continue;
      }
      siblings.push({ type: "string", key, start, end: at, children: NO_CHILDREN });
    } else if (character > " " && character < "~" && character !== "," && character !== ":") {
      LITERAL.lastIndex = start;
      LITERAL.test(text);
      at = LITERAL.lastIndex;
      siblings.push({ type: "literal", key, start, end: at, children: NO_CHILDREN });
    } else continue;
    if (character !== "}" && character !== "]" && ++values > MAX_VALUES) return undefined;
    key = "";
  }
  return roots;
}

function stringEnd(text: string, from: number): number {
  for (let quote = text.indexOf('"', from); ; quote = text.indexOf('"', quote + 1)) {
    let backslashes = 0;
    while (text[quote - 1 - backslashes] === "\\") backslashes++;
    if (backslashes % 2 === 0) return quote + 1;
  }
}
