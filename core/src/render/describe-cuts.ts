import type { Selection, Unit } from "../formats/document.ts";
import { lastAtMost } from "../text/ranges.ts";

/** A run of cut units, `from` up to `to`. */
export interface Cut {
  from: number;
  to: number;
}

/** A name is an outline's cheapest entry, so source code gets many. */
const TOKENS_PER_NAME = { definition: 40, heading: 200 };
/** So much of a budget is better spent on content alone. */
const NAMELESS_TOKENS = 400;
const MAX_NAME_CHARS = 30;
const LONG_CUT_UNITS = 25;
/** One long cut without names is described for each so many tokens of budget, the longest first. */
const TOKENS_PER_DESCRIPTION = 500;
/** The first two words of a line that hold no digit. */
const LEADING_WORDS = /(?:^|[\s[])(\p{L}{2,20}\]?:?(?: \p{L}{2,20}\b)?|[✓✔√])(?![\p{L}\d])/u;
const FOLDER = /^[\w./-]{1,40}\//;
const DEFINED_NAME =
  /([\w$]+)(?:<[^(]*>)?\((?!\w+ \*?\w+\) \w+\()|(?:class|struct|type|enum|trait|impl|const) ([\w$]+)/;
const PASSED = /\b(?:PASS(?:ED)?|ok)\b|[✓✔√]/;
/** A longer cut is described from this many of its units, which keeps rendering quick. */
const SAMPLE_UNITS = 60;

/** A few of the source's own words on what cuts hold, so that the model can tell whether to expand them. */
export function describeCuts(
  units: readonly Unit[],
  cuts: readonly Cut[],
  selection: Selection,
): Map<Cut, string> {
  const descriptions = nameCuts(units, cuts, selection);
  const longest = cuts
    .filter((cut) => cut.to - cut.from >= LONG_CUT_UNITS && !descriptions.has(cut))
    .sort((a, b) => b.to - b.from - (a.to - a.from))
    .slice(0, selection.budgetTokens / TOKENS_PER_DESCRIPTION);
  for (const cut of longest) descriptions.set(cut, commonWords(units.slice(cut.from, cut.to)));
  return descriptions;
}

/** Names the cut functions and headings that are likeliest to be needed, each in its own cut. */
function nameCuts(units: readonly Unit[], cuts: readonly Cut[], { chances, budgetTokens }: Selection) {
  const titles: { at: number; chance: number }[] = [];
  for (const { from, to } of cuts) {
    let title: (typeof titles)[number] | undefined;
    for (let at = from; at < to; at++) {
      if (isTitle(units[at]!, units[at + 1])) {
        title = { at, chance: 0 };
        titles.push(title);
      }
      if (title) title.chance += chances?.[at] ?? 0;
    }
  }

  const named = new Map<string, number>();
  let tokensLeft = budgetTokens - NAMELESS_TOKENS;
  for (const { at } of titles.toSorted((a, b) => b.chance - a.chance)) {
    const unit = units[at]!;
    tokensLeft -= unit.role === "definition" ? TOKENS_PER_NAME.definition : TOKENS_PER_NAME.heading;
    if (tokensLeft < 0) break;
    const name = nameOf(unit);
    if (name && !named.has(name)) named.set(name, at);
  }

  const starts = cuts.map(({ from }) => from);
  const cutOf = (at: number) => cuts[lastAtMost(starts, at)]!;
  const names = new Map<Cut, string>();
  for (const [name, at] of [...named].sort((a, b) => a[1] - b[1])) {
    const others = names.get(cutOf(at));
    names.set(cutOf(at), others ? `${others}, ${name}` : name);
  }
  const isNamed = new Set(named.values());
  const incomplete = new Set(titles.filter(({ at }) => !isNamed.has(at)).map(({ at }) => cutOf(at)));
  return new Map(Array.from(names, ([cut, list]) => [cut, incomplete.has(cut) ? `${list}…` : list]));
}

/** Speakers, commits and tables' headers head what follows too, but do not say what it is about. */
function isTitle({ role, text }: Unit, next: Unit | undefined): boolean {
  if (role !== "heading") return role === "definition";
  return (
    next?.role !== "row" &&
    !/^(?:commit |-\[ RECORD|@@)/.test(text) &&
    (!text.endsWith(":") || text.includes("/"))
  );
}

function nameOf({ role, text }: Unit): string {
  if (role === "definition") return DEFINED_NAME.exec(text.slice(0, 200))?.slice(1).find(Boolean) ?? "";
  const words = text
    .slice(0, 200)
    .replace(/^diff --git a\/\S+ b\//, "")
    .split(/[^\p{L}\p{M}\p{N}./_-]+/u)
    .filter((word) => /[\p{L}\p{N}]/u.test(word));
  // A long path is known by its end.
  const [first = "", ...rest] = words;
  if (first.includes("/")) return first.length > MAX_NAME_CHARS ? first.replace(/^.*\/(?=.*\/)/, "") : first;
  return [first, ...rest]
    .reduce(
      (name, word, at) => (at < 4 && name.length + word.length < MAX_NAME_CHARS ? `${name} ${word}` : name),
      "",
    )
    .trim();
}

/** How many of a cut's lines hold its commonest words. Empty where no words are common. */
function commonWords(cut: readonly Unit[]): string {
  if (cut[0]!.role === "row") return "";
  const sampled = Math.min(cut.length, SAMPLE_UNITS);
  const counts = new Map<string, number>();
  for (let at = 0; at < sampled; at++) {
    const line = cut[Math.floor((at * cut.length) / sampled)]!.text.slice(0, 200);
    const words = PASSED.exec(line)?.[0] ?? FOLDER.exec(line)?.[0] ?? LEADING_WORDS.exec(line)?.[1];
    if (words) counts.set(words, (counts.get(words) ?? 0) + 1);
  }
  const [words, count] = [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best), ["", 0]);
  if (count < sampled / 4) return "";
  return `${cut.filter(({ text }) => text.includes(words)).length} with "${words}"`;
}
