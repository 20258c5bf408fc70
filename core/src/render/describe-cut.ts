import type { Unit } from "../formats/document.ts";

const MAX_NAMES = 3;
const MAX_NAME_CHARS = 30;
/** The first two words of a line that hold no digit. */
const LEADING_WORDS = /(?:^|[\s[])(\p{L}{2,20}\]?:?(?: \p{L}{2,20}\b)?|[✓✔√])(?![\p{L}\d])/u;
const DEFINED_NAME =
  /([\w$]+)(?:<[^(]*>)?\((?!\w+ \*?\w+\) \w+\()|(?:class|struct|type|enum|trait|impl|const) ([\w$]+)/;
const PASSED = /\b(?:PASS(?:ED)?|ok)\b|[✓✔√]/;
/** A longer cut is described from this many of its units, which keeps rendering quick. */
const SAMPLE_UNITS = 60;

/** A few of the source's own words on what a long cut holds, so that the model can tell whether to expand it. */
export function describeCut(units: readonly Unit[], from: number, to: number): string {
  const cut = units.slice(from, to);
  const titles = cut.filter(
    ({ role, text }) => role === "definition" || (role === "heading" && !text.endsWith(":")),
  );
  if (titles.length > 0) {
    const names = new Set(spread(titles, MAX_NAMES).map(nameOf).filter(Boolean));
    return [...names].join(", ") + (titles.length > names.size ? "…" : "");
  }
  if (cut[0]!.role === "row") return "";

  const sample = spread(cut, SAMPLE_UNITS).map(({ text }) => text.slice(0, 200));
  const counts = new Map<string, number>();
  for (const line of sample) {
    const words = PASSED.exec(line)?.[0] ?? LEADING_WORDS.exec(line)?.[1];
    if (words) counts.set(words, (counts.get(words) ?? 0) + 1);
  }
  const [words, count] = [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best), ["", 0]);
  if (count < sample.length / 4) return "";
  return `${cut.filter(({ text }) => text.includes(words)).length} with "${words}"`;
}

function nameOf({ role, text }: Unit): string {
  if (role === "definition") return DEFINED_NAME.exec(text.slice(0, 200))?.slice(1).find(Boolean) ?? "";
  const words = text
    .slice(0, 200)
    .replace(/^diff --git a\/\S+ b\/|^@@.*?@@/, "")
    .split(/[^\p{L}\p{M}\p{N}./_-]+/u)
    .filter((word) => /[\p{L}\p{N}]/u.test(word));
  return words
    .reduce(
      (name, word, at) => (at < 4 && name.length + word.length < MAX_NAME_CHARS ? `${name} ${word}` : name),
      "",
    )
    .trim();
}

/** Up to `count` items, evenly spaced. */
function spread<Item>(items: readonly Item[], count: number): readonly Item[] {
  if (items.length <= count) return items;
  return Array.from({ length: count }, (_, at) => items[Math.floor((at * items.length) / count)]!);
}
