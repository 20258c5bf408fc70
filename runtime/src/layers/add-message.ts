import { countTokens } from "@keepline/core";
import { checkCount } from "../check-count.ts";
import { type Layer, type LayerMessage, type Sentence, toLayer, writeLines } from "./layer.ts";
import { type LayerOptions, resolveOptions } from "./options.ts";
import { pickFacts } from "./pick-facts.ts";
import { inMessage, readSentences } from "./read-sentences.ts";
import { extractSummary } from "./summarize.ts";

export interface GrowOptions extends LayerOptions {
  /**
   * The latest messages, which stay whole.
   * @default 5
   */
  keepRecent?: number;
  /**
   * Older messages are cut to their key sentences once they have this many tokens. In between, layer 1 only grows at its end.
   * @default 1000
   */
  thresholdTokens?: number;
  /**
   * Past this, the older key sentences are halved. So the time for a message does not grow with the conversation.
   * @default 8000
   */
  maxHistoryTokens?: number;
}

interface RecentMessage extends LayerMessage {
  tokens: number;
  sentences: Sentence[];
}

/** All that the next message needs of the earlier ones. Plain JSON. */
export interface ConversationState {
  messages: number;
  rawTokens: number;
  /** The key sentences of the messages before `recent`. */
  history: Sentence[];
  recent: RecentMessage[];
}

export interface Grown {
  state: ConversationState;
  /** The older messages' key sentences, then the recent messages whole. */
  facts: Layer;
  summary: Layer;
  /** `duplicate`: the message equals the last one, so it is taken for a retry and adds nothing. */
  action: "appended" | "compressed" | "duplicate";
}

const EMPTY: ConversationState = { messages: 0, rawTokens: 0, history: [], recent: [] };
const sumTokens = (items: readonly { tokens: number }[]) =>
  items.reduce((sum, { tokens }) => sum + tokens, 0);

/** The state after one more message, and its layers. Only that message's text is read. */
export async function addMessage(
  before: ConversationState = EMPTY,
  message: LayerMessage & { sentences?: Sentence[] },
  options: GrowOptions = {},
): Promise<Grown> {
  const { keepRecent = 5, thresholdTokens = 1000, maxHistoryTokens = 8000 } = options;
  for (const [name, value] of Object.entries({ keepRecent, thresholdTokens, maxHistoryTokens }))
    checkCount(name, value);
  const { ratio, summarySentences, budget, rankedShare, rank } = resolveOptions(options);
  const cut = async (sentences: Sentence[], tokens: number) =>
    pickFacts(await rank(sentences), { tokens: Math.floor(tokens), rankedShare, mentionShare: 0 }).sentences;

  const { role, content } = message;
  let { messages, rawTokens, history, recent } = before;
  let action: Grown["action"] = "duplicate";
  if (recent.at(-1)?.role !== role || recent.at(-1)?.content !== content) {
    const tokens = countTokens(content);
    const sentences = inMessage(message.sentences ?? readSentences(content), role, messages++);
    recent = [...recent, { role, content, tokens, sentences }];
    rawTokens += tokens;

    const older = recent.slice(0, -keepRecent);
    action = sumTokens(older) >= thresholdTokens ? "compressed" : "appended";
    if (action === "compressed") {
      history = [
        ...history,
        ...(await cut(
          older.flatMap(({ sentences }) => sentences),
          sumTokens(older) * ratio,
        )),
      ];
      if (sumTokens(history) > maxHistoryTokens) history = await cut(history, maxHistoryTokens / 2);
      recent = recent.slice(-keepRecent);
    }
  }

  const state = { messages, rawTokens, history, recent };
  const ranked = await rank([...history, ...recent.flatMap(({ sentences }) => sentences)]);
  let facts = contextOf(state);
  if (facts.tokens > budget)
    facts = pickFacts(ranked, { tokens: budget, rankedShare, mentionShare: 0 }).layer;
  const summary = extractSummary(ranked, ranked.sentences, { sentences: summarySentences, tokens: budget });
  return { state, facts, summary, action };
}

function contextOf({ messages, history, recent }: ConversationState): Layer {
  const whole = recent.map(({ role, content: text }, index) => {
    return { role, text, start: 0, end: text.length, message: messages - recent.length + index };
  });
  const parts = [...history, ...whole];
  return toLayer(writeLines(parts), parts);
}
