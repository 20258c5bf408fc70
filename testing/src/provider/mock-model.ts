import { randomBytes } from "node:crypto";
import {
  type Dialect,
  type Json,
  type MockTurn,
  type MockUsage,
  type Prompt,
  refuseUnless,
} from "./dialect.ts";
import { createPromptCache } from "./prompt-cache.ts";

export interface MockModelOptions {
  /** Refuse a request that rewrites what its conversation sent before. Turn it off to test compaction. @default true */
  requireStablePrefix?: boolean;
  /** Default: a quarter of the characters. */
  countTokens?: (text: string) => number;
}

/** What the model made of a request. */
export interface ModelReading {
  /** All that it read, with any history that the provider holds. */
  prompt: Prompt;
  toolNames: string[];
  /** The text of every tool result, in order. */
  results: { callId: string; text: string }[];
  prefixKept: boolean;
}

const newId = () => randomBytes(12).toString("hex");

/** The provider's state: its prompt cache and the conversations that it holds. */
export function createMockModel(options: MockModelOptions) {
  const { requireStablePrefix = true, countTokens = (text) => Math.ceil(text.length / 4) } = options;
  const lookUp = createPromptCache(countTokens);
  const held = new Map<string, Prompt>();

  /** Checks a request against the provider's rules, and returns how to answer it. */
  return (dialect: Dialect, body: Json) => {
    const prompt = dialect.readPrompt(body, (id) => held.get(id));
    dialect.check(prompt);
    const cache = lookUp(prompt, dialect.isReply);
    refuseUnless(
      cache.prefixKept || !requireStablePrefix,
      "This request changes the prefix of its conversation.",
    );

    const reading: ModelReading = {
      prompt,
      toolNames: prompt.tools.map((tool) => tool.function?.name ?? tool.name),
      results: dialect.results(prompt),
      prefixKept: cache.prefixKept,
    };

    function answer(turn: MockTurn) {
      cache.commit();
      const calls = (turn.calls ?? []).map(({ name, args = {}, id = `call_${newId()}` }) => ({
        id,
        name,
        args: typeof args === "string" ? args : JSON.stringify(args),
      }));
      const caches = dialect.api !== "anthropic" || JSON.stringify(body).includes('"cache_control"');
      const usage: MockUsage = {
        inputTokens: caches ? 0 : cache.readTokens + cache.newTokens,
        cacheReadTokens: caches ? cache.readTokens : 0,
        cacheWriteTokens: caches ? cache.newTokens : 0,
        outputTokens: countTokens([turn.thinking, turn.text, ...calls.map(({ args }) => args)].join("")),
      };
      const reply = dialect.render({ ...turn, id: newId(), model: body.model, calls, usage }, prompt, body);

      const history = { ...prompt, messages: [...prompt.messages, ...reply.messages] };
      const ids = [
        JSON.parse(reply.json).id,
        body.conversation?.id ?? body.conversation,
        ...reply.messages.map(({ id }) => id),
      ];
      if (body.store !== false) for (const id of ids.filter(Boolean)) held.set(id, history);
      return { ...reply, usage };
    }
    return { reading, answer, promptTokens: cache.readTokens + cache.newTokens };
  };
}
