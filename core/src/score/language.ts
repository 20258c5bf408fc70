import type { TermIndex } from "./term-index.ts";

const ENGLISH = new Set("the of and to is that with for was this".split(" "));
/** The commonest words of other languages in Latin script. */
const OTHER = new Set(
  "de la el que los las del und der die das ist les des et une il di che não uma het een och att și în ve bir için của và là się nie yang dan".split(
    " ",
  ),
);
const OTHER_SCRIPT = /[^\0-\u024f\P{L}]/u;

/** Whether words that are not English outnumber those that surely are. */
export function isForeign({ terms, unitCounts }: Pick<TermIndex, "terms" | "unitCounts">): boolean {
  let english = 0;
  let other = 0;
  let all = 0;
  terms.forEach((term, id) => {
    const count = unitCounts[id]!;
    all += count;
    if (ENGLISH.has(term)) english += count;
    else if (OTHER.has(term)) other += count;
    // Every word of another script counts, not only its commonest, so each counts for less.
    else if (term.charCodeAt(0) > 0x24f && OTHER_SCRIPT.test(term)) other += count / 8;
  });
  return other > english && other > all * 0.03;
}
