import { indentOf, type Line } from "../text/lines.ts";
import type { Unit } from "./document.ts";
import { Ancestors, UnitList } from "./unit-list.ts";

const TAG = /<(\/?)[\w:.-]+(?:\s[^<>]*?)?(\/?)>/g;
const NAME_FIELD = /^\s*(?:"?(?:id|name|key|title)"?:|<(?:\w+:)?(?:id|name|title)>)/i;
const SECTION_DEPTH = 3;
/** What is drawn before a name, after any tag such as "[INFO] ". It is wider at each level. */
export const BRANCH = /^(?:\[\w+\] )?[│| \u00a0]*(?:[├└][─┬]+|[+`|\\]-{1,3})[ \u00a0](?=\S)/;

/** YAML, and other text that nests by indent, such as JSON that does not parse: lines under their ancestors. */
export function segmentIndented(text: string, lines: readonly Line[]): Unit[] {
  const outline = new Outline(text);
  for (const line of lines) {
    const indent = indentOf(line.text);
    // A list's dash may stand at its parent's indent.
    if (indent >= 0)
      outline.add(line, line.text[indent] === "-" && line.text !== "---" ? indent + 0.5 : indent);
  }
  return outline.list.units;
}

/** A drawn tree of files or packages: each name under those that it hangs from. */
export function segmentTree(text: string, lines: readonly Line[]): Unit[] {
  const outline = new Outline(text);
  for (const line of lines) {
    const level = BRANCH.exec(line.text)?.[0].length;
    // A spacer, or a title inside a branch, closes no branch.
    const isInside = level === undefined && /^[│|]/.test(line.text);
    if (line.text.trim() !== "") outline.add(line, isInside ? Number.POSITIVE_INFINITY : (level ?? 0));
  }
  return outline.list.units;
}

/** XML nests by its tags, whatever its indent, and may stand on one line. */
export function segmentXml(text: string, lines: readonly Line[]): Unit[] {
  const outline = new Outline(text);
  let depth = 0;
  for (const line of lines) {
    let { start } = line;
    for (const piece of line.text.length > 400 ? line.text.split(/(?<=>)(?=<)/) : [line.text]) {
      if (piece.trim() !== "") outline.add({ start, end: start + piece.length, text: piece }, depth);
      for (const [, closes, isEmpty] of piece.matchAll(TAG)) depth += closes ? -1 : isEmpty ? 0 : 1;
      start += piece.length;
    }
  }
  return outline.list.units;
}

class Outline {
  readonly list: UnitList;
  readonly #ancestors = new Ancestors();
  /** For a block, the line that names it, which its later lines need in its place. */
  readonly #names = new Map<number, number>();
  #section = 0;

  constructor(text: string) {
    this.list = new UnitList(text);
  }

  add(line: Line, level: number): void {
    const parent = this.#ancestors.closeAt(level);
    const { depth } = this.#ancestors;
    const startsItem = /^\s*(?:- |\{$|<[^/][^<]*$)/.test(line.text);
    if (depth === 0 || (startsItem && depth <= SECTION_DEPTH)) this.#section++;
    const isName = parent >= 0 && !this.#names.has(parent) && NAME_FIELD.test(line.text);
    const needs = this.#names.get(parent) ?? parent;
    const unit = this.list.add(line, {
      role: isName ? "name" : "text",
      needs,
      depth,
      section: this.#section,
    });
    if (isName) this.#names.set(parent, unit);
    this.#ancestors.open(level, unit);
  }
}
