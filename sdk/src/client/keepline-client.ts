import {
  type ExpandRequest,
  type Expansion,
  expandTool,
  expansionForModel,
  type RequestEvent,
  readExpandArguments,
  type ShrinkRequest,
  type View,
} from "@keepline/core/protocol";
import { RecentDecisions, replayKey, unlessAborted, wholeView } from "@keepline/runtime/replay";
import { memoryStore, openStore } from "@keepline/runtime/stores";
import { LRUCache } from "lru-cache";
import { KeeplineError } from "../keepline-error.ts";
import type { Context } from "./context.ts";
import { decide } from "./decide.ts";
import type { Parts } from "./engine.ts";
import { errorReporter, type ReportError } from "./error-reporter.ts";
import { adviceFor, engineError } from "./faults.ts";
import { logDecision } from "./log-decision.ts";
import {
  type ClientOptions,
  checkBudget,
  checkOptions,
  checkOutput,
  checkScorer,
  type ExpandInput,
  type ShrinkInput,
} from "./options.ts";
import { passReason } from "./pass-reason.ts";
import { readOriginal, readWholeOriginal } from "./read-original.ts";
import { findReplay, recall } from "./recall.ts";
import { resultEvent } from "./result-event.ts";
import { serialize } from "./serialize.ts";

/** Whose conversation a call belongs to. */
export type Conversation = Pick<ShrinkRequest, "conversationId" | "scope">;

export type ModelRequest = Omit<RequestEvent, "id" | "type">;

const MAX_NOTED_CHARACTERS = 8_000_000;

/** What `Keepline` is, whether it asks the API or runs the engine in the process. */
export abstract class KeeplineClient {
  /** The definition to list among the model's tools from the first request on. */
  readonly expandTool = expandTool;

  readonly #options: ClientOptions;
  readonly #context: Context;
  readonly #recent = new RecentDecisions();
  readonly #intents = new LRUCache<string, string>({
    maxSize: MAX_NOTED_CHARACTERS,
    sizeCalculation: (intent, key) => intent.length + key.length + 100,
  });

  protected constructor(options: ClientOptions, createParts: (reportError: ReportError) => Parts) {
    checkOptions(options);
    const reportError = errorReporter(options.onError);
    const store = options.store === undefined ? undefined : openStore(options.store);
    this.#options = options;
    this.#context = { ...createParts(reportError), store, ownOriginals: store ?? memoryStore(), reportError };
  }

  /**
   * What the model should read in place of a tool's result. With a `callId`, the same result gets the same text ever after.
   * A fault of the service or the store never throws: the view is then the output, and its `reason` says why.
   *
   * @example const view = await keepline.shrink({ conversationId, callId, tool, args, intent, output });
   */
  async shrink(input: ShrinkInput): Promise<View> {
    const startedAt = performance.now();
    const request = this.#toRequest(input);
    input.signal?.throwIfAborted();
    const key = await replayKey(request);
    const result = key === undefined ? undefined : { key, output: request.output };

    const known = result && this.#recent.find(result);
    const deciding = known ? Promise.resolve(known) : this.#decide(request, key, startedAt);
    const view = await unlessAborted(
      result && !known ? this.#recent.add(result, deciding) : deciding,
      input.signal,
    );
    logDecision(this.#options.debug, request, view, { replayed: Boolean(known), startedAt });
    return view;
  }

  /**
   * What the model saw for a result that it has already read, or `undefined` where nothing is recorded.
   * It decides nothing, so it leaves alone a conversation that began without Keepline.
   */
  async replay(input: ShrinkInput): Promise<View | undefined> {
    const request = this.#toRequest(input);
    const key = await replayKey(request);
    if (key === undefined) return undefined;
    const result = { key, output: request.output };
    const known = this.#recent.find(result);
    if (known || passReason(request, this.#options.full)) return known;

    const deadline = performance.now() + this.#context.timeoutMs;
    const finding = recall(this.#context, result).then(
      (view) => view ?? findReplay(this.#context, key, deadline),
    );
    const view = await unlessAborted(finding, input.signal);
    return view && (this.#recent.find(result) ?? this.#recent.add(result, Promise.resolve(view)));
  }

  /**
   * Answers the model's `expand` call. A failure becomes a text that tells the model what to do.
   *
   * @example const more = await keepline.expand({ ref: view.ref, question: "Which test failed first?" });
   */
  async expand(input: ExpandInput): Promise<string> {
    try {
      return expansionForModel(readExpandArguments(input), await this.read(input));
    } catch (error) {
      input.signal?.throwIfAborted();
      const fault = engineError(error);
      if (!fault.code.startsWith("ref_") && fault.status !== 400) this.#context.reportError(fault);
      return adviceFor(fault);
    }
  }

  /** `expand` for your own code: pages join into the exact original, and a failure throws a `KeeplineError`. */
  async read(input: ExpandInput): Promise<Expansion> {
    return unlessAborted(readOriginal(this.#context, this.#toExpandRequest(input)), input.signal);
  }

  /** The exact output behind a reference. A failure throws a `KeeplineError`. */
  async original(input: Pick<ExpandInput, "ref" | "scope" | "signal">): Promise<string> {
    const { signal } = input;
    return unlessAborted(readWholeOriginal(this.#context, this.#toExpandRequest(input), signal), signal);
  }

  /** Sets the intent of this conversation's later results, where they give none of their own. */
  noteIntent(intent: string, conversation: Conversation = {}): void {
    this.#intents.set(this.#intentKey(conversation), intent);
  }

  /** Counts one request to the model, since each resends the views and so adds to their saving. Adapters do this for you. */
  reportRequest(request: ModelRequest): void {
    const { agent = this.#options.agent, scope = this.#options.scope } = request;
    this.#context.reporter?.add({ ...request, type: "request", agent, scope });
  }

  /** A tool's output as text, the way that `shrink` reads it. */
  serialize(output: unknown, tool?: string): string {
    if (typeof output === "string") return output;
    const text = (this.#options.serialize ?? serialize)(output, { tool });
    if (typeof text !== "string") throw new TypeError("`serialize` must return a string.");
    return text;
  }

  /** Sends the reports that are queued. */
  async flush(): Promise<void> {
    await this.#context.reporter?.flush();
  }

  /** Sends the reports that are queued, within one deadline, and stops the timers. Safe to call twice. */
  async shutdown(): Promise<void> {
    await this.#context.reporter?.shutdown();
  }

  async #decide(request: ShrinkRequest, key: string | undefined, startedAt: number): Promise<View> {
    const { reporter, store } = this.#context;
    const reason = passReason(request, this.#options.full);
    if (reason) {
      const view = wholeView(request.output, reason);
      // An expansion has been counted as one.
      if (reason !== "already_shrunk") reporter?.add(resultEvent(request, view, startedAt));
      return view;
    }

    const { view, overrides } = await decide(this.#context, request, key);
    if (overrides) {
      const output = !store || store.volatile ? request.output : undefined;
      const cut = key && view.ref && { ref: view.ref, text: view.text, output };
      reporter?.add({ ...resultEvent(request, view, startedAt), replayKey: key, ...cut });
    }
    return view;
  }

  #toRequest(input: ShrinkInput): ShrinkRequest {
    checkOutput(input);
    const { budgets = {}, ...defaults } = this.#options;
    const { tool, args, callId, conversationId, model, full, clientLimitTokens } = input;
    const { agent = defaults.agent, scope = defaults.scope, scorer = defaults.scorer } = input;
    const { budget = tool && Object.hasOwn(budgets, tool) ? budgets[tool] : undefined } = input;
    checkBudget(budget, "budget");
    checkScorer(scorer);
    const { store } = this.#context;
    return {
      ...{ tool, args, callId, conversationId, scope, agent, model, budget, scorer, full, clientLimitTokens },
      output: this.serialize(input.output, tool),
      intent: input.intent ?? this.#intents.get(this.#intentKey(input)),
      clientStore: store && !store.volatile,
    };
  }

  #toExpandRequest(input: ExpandInput): ExpandRequest {
    const { scope = this.#options.scope, contextTokens, signal } = input;
    signal?.throwIfAborted();
    const query = readExpandArguments(input);
    if (!query.ref) throw new KeeplineError("invalid_request", "`ref` is missing.", { status: 400 });
    return { ...query, scope, contextTokens };
  }

  #intentKey({ conversationId, scope = this.#options.scope }: Conversation): string {
    return JSON.stringify([scope, conversationId]);
  }
}
