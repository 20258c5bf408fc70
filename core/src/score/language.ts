const ENGLISH = new Set("the of and to is that with for was this".split(" "));
/** The commonest words of other languages in Latin script. */
const OTHER = new Set(
  "de la el que los las del und der die das ist les des et une il di che não uma het een och att și în ve bir için của và là się nie yang dan".split(
    " ",
  ),
);
const OTHER_SCRIPT = /[^\0-\u024f\P{L}]/u;

/** Whether words that are not English outnumber those that surely are. Data needs more of them: it holds foreign names. */
export function isForeign(words: readonly string[], counts?: Int32Array, isProse = true): boolean {
  let english = 0;
  let other = 0;
  let all = 0;
  words.forEach((word, id) => {
    const count = counts?.[id] ?? 1;
    all += count;
    if (ENGLISH.has(word)) english += count;
    else if (OTHER.has(word)) other += count;
    // Every word of another script counts, not only its commonest, so each counts for less.
    else if (word.charCodeAt(0) > 0x24f && OTHER_SCRIPT.test(word)) other += count / 8;
  });
  return other > english && other > all * (isProse ? 0.03 : 0.09);
}
