// JSON that remembers its source. Parsing and printing would round 9007199254740993, turn 1.10 into 1.1 and
// reorder keys that look like numbers, so whatever was not edited is copied from the source text.
import { asArray, asObject, isObject, type JsonObject } from "./json.ts";

interface Source {
  text: string;
  /** The object as it was parsed. */
  value: JsonObject;
  /** The text of each member's value. */
  members: [key: string, written: string][];
}

/** Spreading an object copies this too, so an edited copy still knows where it came from. */
const SOURCE = Symbol("source");
type Sourced = JsonObject & { [SOURCE]?: Source };

/** Like `JSON.parse`. Edit the result by copying, never in place. */
export function parseSource(text: string): unknown {
  const value: unknown = JSON.parse(text);
  link(text, skipGap(text, 0), value);
  return value;
}

/** Like `JSON.stringify`, but all that came from `parseSource` and was not changed keeps its bytes. */
export function printSource(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(printSource).join()}]`;
  if (!isObject(value)) return JSON.stringify(value ?? null);

  const source = (value as Sourced)[SOURCE];
  if (source?.value === value) return source.text;
  const written = new Map(source?.members);
  const keys = new Set([...written.keys(), ...Object.keys(value)]);
  const members = [...keys].flatMap((key) => {
    if (value[key] === undefined) return [];
    const unchanged = value[key] === source?.value[key] && written.get(key);
    return `${JSON.stringify(key)}:${unchanged || printSource(value[key])}`;
  });
  return `{${members.join()}}`;
}

/** Walks the text, which is known to be valid, beside its parsed value. Returns the end of the value at `start`. */
function link(text: string, start: number, value: unknown): number {
  if (text[start] === '"') return stringEnd(text, start);
  if (text[start] === "[") {
    let at = skipGap(text, start + 1);
    for (let index = 0; text[at] !== "]"; index++) at = skipGap(text, link(text, at, asArray(value)[index]));
    return at + 1;
  }
  return text[start] === "{" ? linkObject(text, start, asObject(value)) : skip(LITERAL, text, start);
}

function linkObject(text: string, start: number, object: Sourced): number {
  const members: Source["members"] = [];
  let at = skipGap(text, start + 1);
  while (text[at] !== "}") {
    const keyEnd = stringEnd(text, at);
    const name = text.slice(at + 1, keyEnd - 1);
    const key = name.includes("\\") ? JSON.parse(`"${name}"`) : name;
    const valueStart = skipGap(text, keyEnd);
    // Of a repeated key the last one counts, and it is linked last. The first may name what the object only inherits.
    const valueEnd = link(text, valueStart, Object.hasOwn(object, key) ? object[key] : undefined);
    members.push([key, text.slice(valueStart, valueEnd)]);
    at = skipGap(text, valueEnd);
  }
  object[SOURCE] = { text: text.slice(start, at + 1), value: object, members };
  return at + 1;
}

function stringEnd(text: string, start: number): number {
  for (let quote = text.indexOf('"', start + 1); ; quote = text.indexOf('"', quote + 1)) {
    let backslashes = 0;
    while (text[quote - backslashes - 1] === "\\") backslashes++;
    if (backslashes % 2 === 0) return quote + 1;
  }
}

const GAP = /[\s,:]*/y;
const LITERAL = /[^\s,\]}]*/y;

const skipGap = (text: string, at: number) => skip(GAP, text, at);

function skip(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  pattern.test(text);
  return pattern.lastIndex;
}
