import { openaiAgents } from "@keepline/runtime/history";
import { asObject, findCalls, splitUsage } from "@keepline/runtime/messages";
import type { AgentInputItem, RunContext } from "@openai/agents-core";
import { LRUCache } from "lru-cache";
import type { Adapter, Call } from "../adapter.ts";

interface Run {
  /** The history when the agent began. */
  input: readonly AgentInputItem[];
  conversationId?: Promise<string>;
  /** How many of the run's requests are accounted for. */
  requests: number;
  /** When the agent last handed over to the model. */
  sentAt: number;
}

interface AgentFacts {
  model?: string;
  /** The tools that got an `intent` argument. */
  intentTools: Set<string>;
}

/** The framework shows a tool neither the history nor the model's reply, so this gathers what the agent's events tell. */
export class RunTracker {
  readonly #adapter: Adapter;
  readonly #facts: AgentFacts;
  readonly #runs = new WeakMap<object, Run>();
  /** What the model wrote beside each call, where the model could be watched. */
  readonly #replies = new LRUCache<string, readonly AgentInputItem[]>({
    maxSize: 1000,
    sizeCalculation: () => 1,
  });

  constructor(adapter: Adapter, facts: AgentFacts) {
    this.#adapter = adapter;
    this.#facts = facts;
  }

  start(context: RunContext, input: readonly AgentInputItem[] = []): Run {
    const run = { input, requests: requestsOf(context).length, sentAt: Date.now() };
    this.#runs.set(context, run);
    return run;
  }

  noteReply(items: readonly AgentInputItem[]): void {
    const messages = items.filter(({ type }) => type === "message");
    for (const item of items) if (item.type === "function_call") this.#replies.set(keyOf(item), messages);
  }

  /** Reports the requests made since the last tool ended, and describes the call that the latest one made. */
  async afterReply(context: RunContext, toolCall?: AgentInputItem): Promise<Call> {
    // A run that resumes after an approval has no start.
    const run = this.#runs.get(context) ?? this.start(context);
    const history = toolCall
      ? [...run.input, ...(this.#replies.get(keyOf(toolCall)) ?? []), toolCall]
      : run.input;
    const [found] = toolCall ? findCalls(openaiAgents, history, history.length - 1) : [];
    const requests = requestsOf(context).slice(run.requests);
    const at = run.sentAt;
    run.requests += requests.length;
    run.conversationId ??= this.#adapter.conversationId(openaiAgents, history);
    const conversationId = await run.conversationId;

    for (const { inputTokens: totalInput, inputTokensDetails: details, outputTokens: output } of requests) {
      const usage = splitUsage({
        totalInput,
        cacheRead: details.cached_tokens,
        cacheWrite: details.cache_write_tokens,
        output,
      });
      this.#adapter.reportReply({
        model: this.#facts.model,
        intentArguments: this.#facts.intentTools.size,
        conversationId,
        usage,
        at,
        callIds: found ? [found.id] : [],
      });
    }
    return { conversationId, model: this.#facts.model, callId: found?.id, intent: found?.intent };
  }

  /** Requests made while a tool ran are those of an agent inside it. */
  afterTool(context: RunContext): void {
    const run = this.#runs.get(context);
    if (run) Object.assign(run, { requests: requestsOf(context).length, sentAt: Date.now() });
  }
}

/** Call ids repeat across conversations on some providers. */
function keyOf(call: AgentInputItem): string {
  const { id, callId, arguments: args } = asObject(call);
  return JSON.stringify([id, callId, args]);
}

function requestsOf({ usage }: RunContext) {
  return usage.requestUsageEntries ?? [];
}
