import { countTokens, readDocument, terms } from "@keepline/core";
import { decode } from "gpt-tokenizer/encoding/o200k_base";
import { tokenize } from "../cases/index.ts";

const GAP = "\n…\n";
const GAP_TOKENS = 3;
const CHUNK = /[\s\S]{1,500}$|[\s\S]{250,500}\n|[\s\S]{250,500}\s|[\s\S]{1,500}/gu;
const [K1, B] = [1.2, 0.75];

/** What most agents do today: half of the budget from each end. */
export function firstAndLast(output: string, budget: number): string {
  const tokens = tokenize(output);
  if (tokens.length <= budget) return output;
  const half = Math.floor((budget - GAP_TOKENS) / 2);
  return decode(tokens.slice(0, half)) + GAP + decode(tokens.slice(-half));
}

/** The 500-character chunks that best match the intent, in source order. It gets the engine's cleaning and stemming. */
export function bm25Chunks(output: string, intent: string, budget: number): string {
  const texts = readDocument(output).text.match(CHUNK) ?? [];
  const scores = bm25(texts.map(terms), new Set(terms(intent)));
  const ranked = texts
    .map((text, at) => ({ text, at, score: scores[at] ?? 0 }))
    .sort((a, b) => b.score - a.score);

  let room = budget;
  const chosen = ranked.filter(({ text }) => {
    const cost = room > 20 ? countTokens(text) + GAP_TOKENS : Number.POSITIVE_INFINITY;
    if (cost > room) return false;
    room -= cost;
    return true;
  });
  chosen.sort((a, b) => a.at - b.at);
  return chosen.map(({ text, at }, index) => (chosen[index - 1]?.at === at - 1 ? text : GAP + text)).join("");
}

/** Textbook BM25, apart from the engine's so that tuning the engine cannot move its baseline. */
function bm25(documents: string[][], query: Set<string>): number[] {
  const averageLength = documents.flat().length / documents.length;
  const frequencies = documents.map((words) => tally(words.filter((word) => query.has(word))));
  const holders = tally(frequencies.flatMap((counts) => [...counts.keys()]));
  return frequencies.map((counts, at) => {
    const saturation = K1 * (1 - B + (B * (documents[at]?.length ?? 0)) / averageLength);
    let score = 0;
    for (const [word, count] of counts) {
      const rarity = Math.log((documents.length + 1) / ((holders.get(word) ?? 0) + 0.5));
      score += (rarity * count * (K1 + 1)) / (count + saturation);
    }
    return score;
  });
}

function tally(words: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}
