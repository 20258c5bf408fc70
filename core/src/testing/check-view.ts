import { expect } from "vitest";
import { parseJson } from "../formats/json/parse-json.ts";
import { readDocument } from "../index.ts";

const NOTE = /^\[Keepline view.*\]\n/;
const MARKER = /\[(\d+) (line|char)s? cut(?:: (?:lines )?(\d+)(?:-(\d+))?)?(?:; [^\]\n]*)?\]/g;
const LINKS = /\n\[links(?:, \d+ cut)?\][\s\S]*$/;

export interface LineCut {
  /** As the marker gives it. */
  range: string;
  text: string;
}

/**
 * Replays a view against its source, as a reader who trusts the markers would: kept text must stand exactly
 * where the counts lead, and the last count must lead to the end. Returns the cuts of whole lines.
 */
export function checkLinedView(view: string, output: string, intent?: string): LineCut[] {
  const { text: source, firstLine, format } = readDocument(output, { intent });
  const body = view.replace(NOTE, "").replace(format === "html" ? LINKS : /$^/, "");
  const cuts: LineCut[] = [];
  let at = 0;
  let read = 0;

  function expectKept(text: string): void {
    expect(source.slice(at, at + text.length), `kept text at offset ${at}`).toBe(text);
    at += text.length;
  }

  for (const { 0: marker, 1: count, 2: noun, 3: first, 4: last = first, index } of body.matchAll(MARKER)) {
    const before = body.slice(read, index);
    read = index + marker.length;
    if (noun === "char") {
      // Inside a line, a marker is set off by a space on either side that the source need not have.
      expectKept(before.replace(/ $/, ""));
      at += Number(count);
      if (body[read] === " " || (body[read] === "\n" && source[at] !== "\n")) read++;
      continue;
    }
    expectKept(before);
    const lines = source.slice(at).split("\n").slice(0, Number(count));
    expect(lines, marker).toHaveLength(Number(count));
    const number = firstLine + source.slice(0, at).split("\n").length - 1;
    if (first) {
      expect([Number(first), Number(last)], marker).toEqual(
        [number, number + lines.length - 1].map((n) => Math.max(0, n)),
      );
      cuts.push({ range: `${first}-${last}`, text: lines.join("\n").replace(/\r$/, "") });
    }
    at += lines.join("\n").length;
  }
  expectKept(body.slice(read));
  expect(source.slice(at).trim(), "text after the view's end").toBe("");
  return cuts;
}

type Json = null | boolean | string | Json[] | { [key: string]: Json };

/** Numbers become tagged strings, so that 1.10 and 9007199254740993 are compared as written. */
function parseExactly(json: string): Json {
  JSON.parse(json);
  return JSON.parse(
    json.replace(/"(?:[^"\\]|\\.)*"|-?\d[\d.e+-]*/gi, (token) => (token[0] === '"' ? token : `"#${token}"`)),
  );
}

/** Checks that a view parses, that each value is the source's own, and that shown and counted members make the whole. */
export function checkJsonView(view: string, output: string): void {
  const { start, end } = parseJson(output)!;
  const json = output.slice(start, end);
  const isLines = /[}\]]\s*\n\s*[{[]/.test(json);
  const source = parseExactly(isLines ? `[${json.split(/\s*\n\s*/).join()}]` : json);
  if (output.trim() !== json) {
    const body = view.replace(NOTE, "");
    const [before, after] = [output.slice(0, start), output.slice(end)];
    const from = /^\[\d+ lines? cut\]\n/.exec(body)?.[0] ?? (before.trim() && before);
    const to = /\n\[\d+ lines? cut\]$/.exec(body)?.[0] ?? (after.trim() && after);
    expect([body.startsWith(from), body.endsWith(to)]).toEqual([true, true]);
    checkValue(parseExactly(body.slice(from.length, body.length - to.length)), source, "$");
    return;
  }
  const shown = parseExactly(view);
  if (Array.isArray(shown)) {
    expect(shown[0]).toContain("Keepline view");
    checkValue(Array.isArray(source) ? shown.slice(1) : shown[1]!, source, "$");
  } else {
    const { _keepline, ...rest } = Object(shown);
    expect(_keepline).toContain("Keepline view");
    checkValue(rest, source, "$");
  }
}

function checkValue(shown: Json, source: Json, path: string): void {
  if (Array.isArray(source)) checkItems(asItems(shown), source, path);
  else if (typeof source === "object" && source !== null) {
    const { "…": cut = "#0", ...fields } = Object(shown);
    const keys = Object.keys(fields);
    expect(keys, path).toEqual(Object.keys(source).filter((key) => keys.includes(key)));
    expect(keys.length + Number(cut.slice(1)), `keys of ${path}`).toBe(Object.keys(source).length);
    for (const key of keys) checkValue(fields[key], source[key]!, `${path}.${key}`);
  } else if (typeof source === "string" && typeof shown === "string" && shown !== source)
    checkLinedView(shown, source);
  else expect(shown, path).toBe(source);
}

function checkItems(items: Json[], source: Json[], path: string): void {
  let at = 0;
  for (const item of items) {
    const cut = typeof item === "string" && /^…(\d+) items? cut/.exec(item)?.[1];
    if (!cut) checkValue(item, source[at]!, `${path}[${at}]`);
    at += Number(cut || 1);
  }
  expect(at, `items of ${path}`).toBe(source.length);
}

/** Turns rows under `_columns` back into records. */
export function asItems(shown: Json): Json[] {
  if (Array.isArray(shown)) return shown;
  const { _columns, _rows } = Object(shown);
  return _rows.map((row: Json) =>
    Array.isArray(row) ? Object.fromEntries(row.map((value, at) => [_columns[at], value])) : row,
  );
}
