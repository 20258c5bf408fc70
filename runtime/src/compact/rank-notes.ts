import type { LayerMessage, Sentence } from "../layers/layer.ts";
import type { Ranked } from "../layers/pick-facts.ts";
import { blend, centrality, entities, recency, relevance, type SentenceScorer } from "../layers/scorers.ts";
import { draftNotes, OUTCOME } from "./draft-notes.ts";

const VOICES = new Map(Object.entries({ user: 1, summary: 0.9, assistant: 0.8, "tool error": 0.4 }));
const voice: SentenceScorer = (sentences) => sentences.map(({ role = "" }) => VOICES.get(role) ?? 0);

const outcome: SentenceScorer = (sentences) => sentences.map(({ text }) => (OUTCOME.test(text) ? 1 : 0));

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
export async function rankNotes(
  lines: readonly LayerMessage[],
  task: string,
  maxTokens: number,
): Promise<Ranked> {
  const sentences = draftNotes(lines, task, maxTokens);
  return { sentences, scores: discountRepeats(sentences, await rank(sentences, task)) };
}
