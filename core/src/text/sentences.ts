import { type Range, wholeCharacter } from "./ranges.ts";

const SENTENCE_END =
  /[.!?…؟।]["'”’»)\]]{0,2}(?:\[\d{1,3}\]){0,4}\s+(?=[^\s\p{Ll}])|[。！？]["”’」』）]?\s*/gu;
const ABBREVIATION = /(?:\b(?:\p{Lu}|Mrs?|Ms|Dr|Prof|St|No|Fig|Inc|Ltd|Co|Jr|vs|al|e\.g|i\.e)|^\s*\d{1,2})$/u;
/** From the best place to break a long stretch to the worst. */
const BREAKS = [/\},\s?|\\n|; |；/g, /[,:] |[，、,>]/g, /\s/g];
const MAX_SENTENCE_CHARS = 420;

/** Splits a range into sentences, in any script, without the white space between them. */
export function splitSentences(text: string, start = 0, end = text.length): Range[] {
  const part = text.slice(start, end);
  const sentences: Range[] = [];
  let from = 0;
  const close = (to: number) => {
    const length = part.slice(from, to).trimEnd().length;
    const sentence = { start: start + from, end: start + from + length };
    if (length > 0) for (const piece of splitLong(text, sentence, MAX_SENTENCE_CHARS)) sentences.push(piece);
    from = to;
  };
  for (const { index, 0: ending } of part.matchAll(SENTENCE_END)) {
    const isAbbreviation =
      ending[0] === "." && ABBREVIATION.test(part.slice(Math.max(from, index - 6), index));
    if (!isAbbreviation) close(index + ending.length);
  }
  close(part.length);
  return sentences;
}

/** Breaks a range that is longer than `maxChars` into touching pieces, at the best separators it has. */
export function splitLong(text: string, { start, end }: Range, maxChars: number): Range[] {
  const pieces: Range[] = [];
  const pieceChars = Math.min(maxChars, 300);
  let from = start;
  while (end - from > (from === start ? maxChars : pieceChars)) {
    const to = breakBetween(text, from + (pieceChars >> 1), from + pieceChars);
    pieces.push({ start: from, end: to });
    from = to;
  }
  pieces.push({ start: from, end });
  return pieces;
}

function breakBetween(text: string, earliest: number, latest: number): number {
  const window = text.slice(earliest, latest);
  for (const separator of BREAKS) {
    separator.lastIndex = 0;
    if (separator.test(window)) return earliest + separator.lastIndex;
  }
  return wholeCharacter(text, latest);
}
