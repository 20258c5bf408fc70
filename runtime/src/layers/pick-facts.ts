import { countTokens } from "@keepline/core";
import { type Layer, type Part, type Sentence, toLayer, writeLines } from "./layer.ts";
import { entityKey, Selection } from "./selection.ts";

export interface Ranked {
  sentences: readonly Sentence[];
  scores: readonly number[];
}

export interface FactsLimits {
  tokens: number;
  /** The share that goes to the best sentences whatever their entities. The rest may be swapped. */
  rankedShare: number;
  /** The share that the closing list of names, amounts and dates may take. */
  mentionShare: number;
}

export interface Facts {
  layer: Layer;
  sentences: Sentence[];
  /** The entities that the layer holds, in lower case. */
  entities: Set<string>;
}

const MENTIONS_LABEL = "\nAlso mentioned:";
const LABEL_TOKENS = 4;
/** Each round of swaps settles for this share of the last round's entities per token. */
const BAR_STEP = 0.8;
const [FIRST_BAR, LAST_BAR] = [0.5, 0.004];

/** Chooses the key sentences: the best by rank, then those that bring the most missing entities for their size. */
export function pickFacts(ranked: Ranked, limits: FactsLimits): Facts {
  const facts = fill(ranked, limits);
  // Tokens can merge or split where lines meet, so the sum of the parts is only nearly the whole.
  const excess = facts.layer.tokens - limits.tokens;
  return excess > 0 ? pickFacts(ranked, { ...limits, tokens: Math.max(0, limits.tokens - excess) }) : facts;
}

/** The sentences that can stand alone, best first. */
export function bestFirst({ sentences, scores }: Ranked): Sentence[] {
  const scored = sentences.map((sentence, index) => ({ sentence, score: scores[index] ?? 0 }));
  const statements = scored.filter(({ sentence }) => !sentence.isHeading);
  return (statements.length > 0 ? statements : scored)
    .sort((a, b) => b.score - a.score)
    .map(({ sentence }) => sentence);
}

function fill(ranked: Ranked, { tokens, rankedShare, mentionShare }: FactsLimits): Facts {
  const candidates = bestFirst(ranked);
  const selection = new Selection(ranked.sentences);
  for (const sentence of candidates) {
    if (selection.tokens > 0 && selection.tokens >= tokens * rankedShare - sentence.tokens) break;
    selection.add(sentence, tokens);
  }

  const listLimit = Math.floor(tokens * mentionShare);
  const mentions = listLimit > LABEL_TOKENS ? measureMentions([...candidates, ...ranked.sentences]) : [];
  const missing = () => mentions.filter(({ key }) => !selection.entities.has(key));
  const roomForSentences = () => {
    const listed = missing().reduce((sum, mention) => sum + mention.tokens, 0);
    return tokens - Math.min(listLimit, listed && listed + LABEL_TOKENS);
  };

  for (let bar = FIRST_BAR; bar > LAST_BAR; bar *= BAR_STEP) {
    const room = roomForSentences();
    for (const sentence of candidates) {
      const { entities, tokens: size } = sentence;
      if (entities.length < bar * size || selection.tokens + size > room || selection.has(sentence)) continue;
      const gained = new Set(entities.map(entityKey).filter((key) => !selection.entities.has(key)));
      if (gained.size >= bar * selection.costOf(sentence)) selection.add(sentence, room);
    }
  }
  const room = roomForSentences();
  for (const sentence of candidates) selection.add(sentence, room);

  let left = tokens - selection.tokens - LABEL_TOKENS;
  const listed = missing().filter((mention) => {
    left -= mention.tokens;
    return left >= 0;
  });
  const sentences = ranked.sentences.filter((sentence) => selection.has(sentence));
  const parts = listed
    .map(({ part }) => part)
    .sort((a, b) => (a.message ?? 0) - (b.message ?? 0) || a.start - b.start);
  const list = parts.length > 0 ? `${MENTIONS_LABEL} ${parts.map(({ text }) => text).join("; ")}` : "";
  return {
    layer: toLayer((writeLines(sentences) + list).trimStart(), [...sentences, ...parts]),
    sentences,
    entities: new Set([...selection.entities, ...listed.map(({ key }) => key)]),
  };
}

/** Each entity once, where its best sentence has it. */
function measureMentions(sentences: readonly Sentence[]): { key: string; part: Part; tokens: number }[] {
  const first = new Map<string, Part>();
  for (const entity of sentences.flatMap(({ entities }) => entities)) {
    if (!first.has(entityKey(entity))) first.set(entityKey(entity), entity);
  }
  return Array.from(first, ([key, part]) => ({ key, part, tokens: countTokens(` ${part.text};`) }));
}
