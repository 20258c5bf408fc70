import { countTokens, readDocument, splitSentences } from "@keepline/core";
import type { Output } from "./load-documents.ts";

export interface Prose {
  suite: string;
  text: string;
}

const ENGLISH_WORD = /\b(?:the|of|and|to|in|is|that|for|was|with)\b/gi;
/** Running English has about one of these words in 25 characters. Lists, menus and other languages have far fewer. */
const MAX_CHARS_PER_ENGLISH_WORD = 45;

/** One text for each group whose output is English prose. A page counts by its readable text, so that markup is no saving. */
export function findProse(cases: Output[]): Prose[] {
  const groups = new Map(cases.map((one) => [`${one.suite} ${one.group}`, one]));
  return [...groups.values()].flatMap(({ suite, output }) => {
    const { format, text } = readDocument(output);
    const isEnglish = (text.match(ENGLISH_WORD)?.length ?? 0) * MAX_CHARS_PER_ENGLISH_WORD > text.length;
    return (format === "prose" || format === "html") && isEnglish ? [{ suite, text }] : [];
  });
}

/** The first whole sentences within a number of tokens. */
export function firstSentences(text: string, maxTokens: number): string {
  let left = maxTokens;
  let from = 0;
  for (const { end } of splitSentences(text)) {
    left -= countTokens(text.slice(from, end));
    if (left < 0) break;
    from = end;
  }
  return text.slice(0, from);
}
