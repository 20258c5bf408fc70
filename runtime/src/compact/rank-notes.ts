import type { LayerMessage, Sentence } from "../layers/layer.ts";
import type { Ranked } from "../layers/pick-facts.ts";
import { readSentences } from "../layers/read-sentences.ts";
import { blend, centrality, entities, recency, relevance, type SentenceScorer } from "../layers/scorers.ts";

const VOICES = new Map(Object.entries({ user: 1, summary: 0.9, assistant: 0.8, "tool error": 0.4 }));
const voice: SentenceScorer = (sentences) => sentences.map(({ role = "" }) => VOICES.get(role) ?? 0);

const OUTCOME =
  /\?$|\bkl_\d|\b(?:decid|chose|because|instead|cause|found|fixed|fail|pass|cannot|goal|remain|still|unclear|todo)/i;
/** Decisions, findings, open questions and references. */
const outcome: SentenceScorer = (sentences) => sentences.map(({ text }) => (OUTCOME.test(text) ? 1 : 0));

const ANNOUNCEMENT = /^(?:\w+,? )?(?:let me|let['’]s|I['’]ll)\b/i;
const LEAST_TERMS = 4;

/** "Let me read the file" is in the list of steps already, and a scrap says nothing alone. */
function saysSomething({ role, text, terms, isHeading }: Sentence): boolean {
  const isScrap = terms.length < LEAST_TERMS && !isHeading;
  if (role === "assistant") return OUTCOME.test(text) || !(isScrap || ANNOUNCEMENT.test(text));
  return role !== "tool" || !isScrap;
}

/** Lines of one result that begin alike, as a build's do, must not crowd out the rest. */
function discountRepeats(sentences: readonly Sentence[], scores: readonly number[]): number[] {
  const seen = new Map<string, number>();
  return sentences.map(({ message, terms }, index) => {
    const opening = `${message} ${terms[0]} ${terms[1]}`;
    const count = (seen.get(opening) ?? 0) + 1;
    seen.set(opening, count);
    return (scores[index] ?? 0) / Math.sqrt(count);
  });
}

const rank = blend(
  [voice, 4],
  [outcome, 2],
  [relevance(), 1.5],
  [centrality, 1],
  [entities, 0.5],
  [recency, 1],
);

/** Ranks the sentences of older turns by what an agent needs to go on with its task. */
export async function rankNotes(lines: readonly LayerMessage[], task: string): Promise<Ranked> {
  const sentences = readSentences(lines).filter(saysSomething);
  return { sentences, scores: discountRepeats(sentences, await rank(sentences, task)) };
}
