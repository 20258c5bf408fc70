// JSON that remembers its source. Parsing and printing would round 9007199254740993, turn 1.10 into 1.1 and
// reorder keys that look like numbers, so whatever was not edited is copied from the source text.
import { asArray, asObject, isObject, type JsonObject } from "./json.ts";

interface Source {
  text: string;
  /** The object as it was parsed. */
  value: JsonObject;
  /** Four offsets into `text` for each member: where its key and its value start and end. */
  members: number[];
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

/**
 * Like `JSON.stringify`, but all that came from `parseSource` and was not changed keeps its bytes.
 * It appends where it could join, since `join` would copy a large text once for each level around it.
 */
export function printSource(value: unknown): string {
  if (Array.isArray(value))
    return `[${value.reduce((text, item) => `${text}${text && ","}${printSource(item)}`, "")}]`;
  if (!isObject(value)) return JSON.stringify(value ?? null);

  const source = (value as Sourced)[SOURCE];
  if (source?.value === value) return source.text;
  const written = readMembers(source);
  let members = "";
  for (const key of new Set([...written.keys(), ...Object.keys(value)])) {
    if (value[key] === undefined || !Object.hasOwn(value, key)) continue;
    const unchanged = Object.is(value[key], source?.value[key]) && written.get(key);
    members += `${members && ","}${JSON.stringify(key)}:${unchanged || printSource(value[key])}`;
  }
  return `{${members}}`;
}

/** The text of each member's value, by its key. */
function readMembers({ text = "", members = [] }: Partial<Source> = {}): Map<string, string> {
  const written = new Map<string, string>();
  const part = (index: number) => text.slice(members[index], members[index + 1]);
  for (let index = 0; index < members.length; index += 4) written.set(readKey(part(index)), part(index + 2));
  return written;
}

const readKey = (quoted: string): string =>
  quoted.includes("\\") ? JSON.parse(quoted) : quoted.slice(1, -1);

/** Walks the text, which is known to be valid, beside its parsed value. Returns the end of the value at `start`. */
function link(text: string, start: number, value: unknown): number {
  if (text[start] === '"') return stringEnd(text, start);
  if (text[start] === "{") return linkObject(text, start, asObject(value));
  if (text[start] !== "[") return literalEnd(text, start);
  let at = skipGap(text, start + 1);
  for (let index = 0; text[at] !== "]"; index++) at = skipGap(text, link(text, at, asArray(value)[index]));
  return at + 1;
}

function linkObject(text: string, start: number, object: Sourced): number {
  const members: number[] = [];
  let at = skipGap(text, start + 1);
  while (text[at] !== "}") {
    const keyEnd = stringEnd(text, at);
    const valueStart = skipGap(text, keyEnd);
    const key =
      text[valueStart] === "{" || text[valueStart] === "[" ? readKey(text.slice(at, keyEnd)) : undefined;
    // Of a repeated key the last one counts, and it is linked last. The first may name what the object only inherits.
    const valueEnd = link(text, valueStart, key !== undefined && Object.hasOwn(object, key) && object[key]);
    members.push(at - start, keyEnd - start, valueStart - start, valueEnd - start);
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

function literalEnd(text: string, start: number): number {
  let at = start;
  while (at < text.length && !isGap(text[at]) && text[at] !== "]" && text[at] !== "}") at++;
  return at;
}

function skipGap(text: string, start: number): number {
  let at = start;
  while (isGap(text[at])) at++;
  return at;
}

const isGap = (character = "x") => character === "," || character === ":" || character.charCodeAt(0) <= 32;
