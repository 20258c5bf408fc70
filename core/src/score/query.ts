import { asksAboutTrouble } from "../formats/signals.ts";
import { wholeCharacter } from "../text/ranges.ts";
import { splitSentences } from "../text/sentences.ts";
import { scanWords, termOf } from "../text/words.ts";
import { wordRarity } from "../tokens/count-tokens.ts";

/** How much a word counts in the whole intent, in its focus, and in the call's arguments. */
export interface QueryTerm {
  intent: number;
  focus: number;
  args: number;
}

export interface Query {
  /** The end of the intent: what the agent wants right now. With no intent, the arguments. */
  focus: string;
  intent: string;
  terms: Map<string, QueryTerm>;
  /** Neighbouring terms, joined by a space. They find phrases and whole identifiers. */
  pairs: Map<string, QueryTerm>;
  seeksTrouble: boolean;
  seeksNumber: boolean;
  seeksName: boolean;
}

const MAX_INTENT_CHARS = 6000;
const FOCUS_CHARS = 480;
const SEEKS_NUMBER =
  /\b(?:how (?:many|much|long|old|tall|heavy|far|big|large|often)|when|what (?:year|date|time|percent\w*)|price|cost|number of)\b/i;

export function readQuery(wholeIntent: string, argsText: string): Query {
  const half = MAX_INTENT_CHARS / 2;
  const intent = (
    wholeIntent.length > MAX_INTENT_CHARS
      ? `${wholeIntent.slice(0, half)}\n${wholeIntent.slice(-half)}`
      : wholeIntent
  ).trim();
  const focus = focusOf(intent || argsText);
  const query: Query = {
    focus,
    intent,
    terms: new Map(),
    pairs: new Map(),
    // With no intent, what went wrong is the most salient thing in an output.
    seeksTrouble: intent === "" || asksAboutTrouble(focus),
    seeksNumber: SEEKS_NUMBER.test(focus),
    seeksName: /\b(?:who|whom|where|which|name[ds]?|called)\b/i.test(focus),
  };
  addTerms(query, intent || argsText, "intent");
  addTerms(query, focus, "focus");
  addTerms(query, argsText, "args");
  return query;
}

/** A short intent whole, since "Let me look." says nothing without the question above it. Of a longer one, the end of its last paragraph. */
function focusOf(intent: string): string {
  if (intent.length <= FOCUS_CHARS) return intent;
  const paragraph = intent.slice(intent.lastIndexOf("\n\n") + 1).trim();
  const earliest = paragraph.length - FOCUS_CHARS;
  if (earliest <= 0) return paragraph;
  const sentence = splitSentences(paragraph).find(({ start }) => start >= earliest);
  return paragraph.slice(sentence?.start ?? wholeCharacter(paragraph, earliest));
}

function addTerms({ terms, pairs }: Query, text: string, channel: keyof QueryTerm): void {
  const rarities = new Map<string, number>();
  let previous = { term: "", rarity: 0 };
  scanWords(text, (start, end) => {
    const word = text.slice(start, end).toLowerCase();
    const term = termOf(word);
    const known = rarities.get(term);
    const rarity = known ?? (/^\d{2,}$/.test(word) ? 1 : wordRarity(word));
    rarities.set(term, rarity);
    // A word that the intent repeats counts for more, up to double.
    const weights = entryIn(terms, term);
    weights[channel] += known === undefined ? rarity : (2 * rarity - weights[channel]) / 4;
    if (previous.term) entryIn(pairs, `${previous.term} ${term}`)[channel] = (previous.rarity + rarity) / 2;
    previous = { term, rarity };
  });
}

function entryIn(map: Map<string, QueryTerm>, key: string): QueryTerm {
  let entry = map.get(key);
  if (!entry) {
    entry = { intent: 0, focus: 0, args: 0 };
    map.set(key, entry);
  }
  return entry;
}
