import { terms as termsOf } from "@keepline/core";
import type { LayerMessage, Sentence } from "../layers/layer.ts";
import { inMessage, readSentences } from "../layers/read-sentences.ts";

/** Decisions, findings, open questions and references. */
export const OUTCOME =
  /\?$|\bkl_\d|\b(?:decid|chose|because|instead|cause|found|fixed|fail|pass|cannot|goal|remain|still|unclear|todo)/i;
const ANNOUNCEMENT = /^(?:\w+,? )?(?:let me|let['’]s|I['’]ll)\b/i;
const LEAST_TERMS = 4;
const LEAST_SHORTLIST_TOKENS = 8000;
/** As much as a word of the task that one sentence in fifty holds. */
const OUTCOME_PROMISE = Math.log(50);

/** "Let me read the file" is in the list of steps already, and a scrap says nothing alone. */
function saysSomething({ role, text, terms, isHeading }: Sentence): boolean {
  const isScrap = terms.length < LEAST_TERMS && !isHeading;
  if (role === "assistant") return OUTCOME.test(text) || !(isScrap || ANNOUNCEMENT.test(text));
  return role !== "tool" || !isScrap;
}

/** The chosen sentences, with the headings and table headers that they stand under. */
function withHeadings(sentences: readonly Sentence[], chosen: readonly Sentence[]): Sentence[] {
  const places = new Set(
    chosen.flatMap(({ message, start, under }) => [`${message} ${start}`, `${message} ${under}`]),
  );
  return sentences.filter(({ message, start }) => places.has(`${message} ${start}`));
}

/** Keeps this many tokens of the tools' sentences: those with the task's rarer words or an outcome, then the latest. */
function shortlist(sentences: readonly Sentence[], task: ReadonlySet<string>, tokens: number): Sentence[] {
  const matches = ({ terms }: Sentence) => [...new Set(terms.filter((term) => task.has(term)))];
  const holders = new Map<string, number>();
  for (const term of sentences.flatMap(matches)) holders.set(term, (holders.get(term) ?? 0) + 1);
  const promise = (sentence: Sentence) =>
    matches(sentence).reduce(
      (sum, term) => sum + Math.log(sentences.length / (holders.get(term) ?? 1)),
      OUTCOME.test(sentence.text) ? OUTCOME_PROMISE : 0,
    );
  let left = tokens;
  const best = sentences
    .filter(({ role }) => role === "tool")
    .map((sentence) => ({ sentence, promise: promise(sentence) }))
    .sort((a, b) => a.promise - b.promise)
    .reverse()
    .filter(({ sentence }) => {
      left -= sentence.tokens;
      return left >= 0;
    });
  return withHeadings(sentences, [
    ...sentences.filter(({ role }) => role !== "tool"),
    ...best.map(({ sentence }) => sentence),
  ]);
}

/**
 * The sentences that are worth ranking for notes of `maxTokens`. Tools' results can be a thousand times
 * that size, so they are thinned while they are read.
 */
export function draftNotes(lines: readonly LayerMessage[], task: string, maxTokens: number): Sentence[] {
  const [taskTerms, listTokens] = [new Set(termsOf(task)), LEAST_SHORTLIST_TOKENS + 2 * maxTokens];
  let sentences: Sentence[] = [];
  let unlistedTokens = 0;
  for (const [message, { role, content }] of lines.entries()) {
    const read = inMessage(readSentences(content), role, message);
    for (const sentence of withHeadings(read, read.filter(saysSomething))) {
      sentences.push(sentence);
      if (role === "tool") unlistedTokens += sentence.tokens;
    }
    if (unlistedTokens < 2 * listTokens && message < lines.length - 1) continue;
    sentences = shortlist(sentences, taskTerms, listTokens);
    unlistedTokens = 0;
  }
  return sentences;
}
