import { expandTool, type ModelUsage, readExpandArguments, type View } from "@keepline/core/protocol";
import {
  deriveConversationId,
  type HistoryFormat,
  setAt,
  textParts,
  withIntentProperty,
} from "@keepline/runtime/messages";
import { estimateTokens } from "@keepline/runtime/replay";
import { LRUCache } from "lru-cache";
import type { KeeplineClient } from "../client/keepline-client.ts";
import type { ShrinkInput } from "../client/options.ts";

export interface AdapterOptions {
  /** @default Derived from the first user message and the id of the first call. */
  conversationId?: string;
  /** @default The client's. */
  agent?: string;
  /** @default The client's. */
  scope?: string;
  /** Adds an `intent` argument to each tool, which the model fills in and the tool never sees. @default false */
  intentArgument?: boolean;
  /** Gets each new result's raw output beside what the model will read. */
  onResult?: (result: ShrunkResult) => void | Promise<void>;
}

export interface ShrunkResult {
  callId?: string;
  tool?: string;
  args?: unknown;
  /** As the tool returned it. */
  output: unknown;
  /** One for each text in the output. */
  views: View[];
}

/** All that `shrink` needs to know of a result, apart from its output. */
export type Call = Omit<ShrinkInput, "output" | "agent" | "scope">;

export interface Reply {
  conversationId: string;
  model?: string;
  usage?: ModelUsage;
  /** When the request was sent. */
  at: number;
  callIds: string[];
  /** How many tools got an `intent` argument. */
  intentArguments: number;
}

const EXPAND_TOKENS = estimateTokens(JSON.stringify(expandTool));
const INTENT_TOKENS = estimateTokens(JSON.stringify(withIntentProperty({ type: "object" }).properties));

/** What the adapters for all frameworks do alike. */
export class Adapter {
  readonly #keepline: KeeplineClient;
  readonly #options: AdapterOptions;
  /** The size of the request behind each recent call, which prices an `expand`. */
  readonly #contextTokens = new LRUCache<string, number>({ maxSize: 1000, sizeCalculation: () => 1 });

  constructor(keepline: KeeplineClient, options: AdapterOptions) {
    if (typeof keepline?.shrink !== "function")
      throw new TypeError("The first argument must be a Keepline client.");
    this.#keepline = keepline;
    this.#options = options;
  }

  async conversationId(format: HistoryFormat, messages: readonly unknown[]): Promise<string> {
    return this.#options.conversationId ?? deriveConversationId(format, messages);
  }

  /** The text that the model reads for an output that is text or a JSON value. */
  async shrinkValue(call: Call, output: unknown): Promise<string> {
    const view = await this.#keepline.shrink(this.#input(call, output));
    await this.#tell(call, output, [view]);
    return view.text;
  }

  /** Shrinks each text among content blocks. Images and unknown blocks keep their identity and order. */
  async shrinkBlocks<Blocks extends readonly unknown[]>(call: Call, blocks: Blocks): Promise<Blocks> {
    const parts = textParts(blocks, []);
    const views = await Promise.all(parts.map(({ text }) => this.#keepline.shrink(this.#input(call, text))));
    await this.#tell(call, blocks, views);
    return parts.reduce((shrunk, { path }, index) => setAt(shrunk, path, views[index]?.text), blocks);
  }

  /** The text that the model has read for an older result, where that is recorded. */
  async replay(call: Call, output: unknown): Promise<string | undefined> {
    return (await this.#keepline.replay(this.#input(call, output)))?.text;
  }

  /** Only the tool's own fields are taken from the model's arguments: it cannot choose a scope. */
  expand(args: unknown, callId = "", signal?: AbortSignal): Promise<string> {
    const contextTokens = this.#contextTokens.get(callId);
    return this.#keepline.expand({
      ...readExpandArguments(args),
      scope: this.#options.scope,
      contextTokens,
      signal,
    });
  }

  reportReply({ callIds, intentArguments, ...request }: Reply): void {
    const { agent, scope } = this.#options;
    const definitionTokens = EXPAND_TOKENS + intentArguments * INTENT_TOKENS;
    this.#keepline.reportRequest({ ...request, agent, scope, definitionTokens });
    if (!request.usage) return;
    const { inputTokens, cacheReadTokens, cacheWriteTokens } = request.usage;
    for (const callId of callIds)
      this.#contextTokens.set(callId, inputTokens + cacheReadTokens + cacheWriteTokens);
  }

  #input(call: Call, output: unknown): ShrinkInput {
    const { agent, scope } = this.#options;
    // Where the history gives no intent, one from `noteIntent` applies.
    return { ...call, intent: call.intent || undefined, agent, scope, output };
  }

  async #tell({ callId, tool, args }: Call, output: unknown, views: View[]): Promise<void> {
    await this.#options.onResult?.({ callId, tool, args, output, views });
  }
}

/** Providers refuse two tools of one name. */
export function checkToolNames(ownNames: readonly unknown[]): void {
  if (ownNames.includes(expandTool.name)) {
    throw new TypeError(`Keepline adds a tool named "${expandTool.name}": give yours another name.`);
  }
}
