import type { ExpandQuery, Scorer, ShrinkRequest, View } from "@keepline/core/protocol";
import { MIN_BUDGET_TOKENS, SCORERS } from "@keepline/core/protocol";
import type { StoreSource } from "@keepline/runtime/stores";
import type { KeeplineError } from "../keepline-error.ts";

/** What the client for the API and the local one share. */
export interface ClientOptions {
  /** The name under which the dashboard lists the calls. A call may give its own. */
  agent?: string;
  /** Your own end user. References and replays made under a scope need that scope. A call may give its own. */
  scope?: string;
  /** A hard cap in tokens for each tool's views, by the tool's name. @default Keepline chooses. */
  budgets?: Record<string, number>;
  /** The tools whose results pass whole, by name or by a predicate. Such results never leave the process. */
  full?: readonly string[] | ((result: ToolResult) => boolean);
  /** @default "balanced" on the API, "fast" in the process */
  scorer?: Scorer;
  /** Keeps originals and decisions on your side: a store, or a `file://` or `s3://` URL. */
  store?: StoreSource;
  /** One deadline for a call, with its retries and its store. @default 4000 on the API, 30_000 in the process */
  timeoutMs?: number;
  /** Turns an output that is no string into text. @default JSON, with a BigInt as its digits */
  serialize?: (output: unknown, call: { tool?: string }) => string;
  /** Hears of each fault that the agent was spared. @default Writes to `console.error`. */
  onError?: (error: KeeplineError) => void;
  /** Logs each decision: `true` writes a line to `console.error`. @default false */
  debug?: boolean | ((entry: DebugEntry) => void);
}

export interface ToolResult {
  tool?: string;
  args?: unknown;
  output: string;
  agent?: string;
}

export interface DebugEntry extends Omit<View, "text" | "kept"> {
  tool?: string;
  callId?: string;
  /** This process had decided it before. */
  replayed: boolean;
  latencyMs: number;
}

export interface ShrinkInput extends Omit<ShrinkRequest, "output" | "clientStore"> {
  /** Text or any JSON value. */
  output: unknown;
  /** Makes the call reject with the signal's reason. */
  signal?: AbortSignal;
}

export interface ExpandInput extends ExpandQuery {
  /** From the view. A view without one is whole, and there is nothing to expand. */
  ref: string | undefined;
  scope?: string;
  /** The size of the model request that asked, which prices the extra round trip. */
  contextTokens?: number;
  signal?: AbortSignal;
}

/** The longest that a timer can wait. */
const MAX_TIMEOUT_MS = 2 ** 31 - 1;

export function checkOptions({ budgets = {}, full = [], scorer, timeoutMs = 1 }: ClientOptions): void {
  for (const [tool, budget] of Object.entries(budgets)) checkBudget(budget, `budgets.${tool}`);
  checkScorer(scorer);
  if (!Array.isArray(full) && typeof full !== "function") {
    throw new TypeError("`full` must be an array of tool names, or a function.");
  }
  if (!(timeoutMs > 0 && timeoutMs <= MAX_TIMEOUT_MS)) {
    throw new RangeError(`\`timeoutMs\` must be above 0 and finite, not ${timeoutMs}.`);
  }
}

/** Either slip would otherwise give the model an empty result, with no word of why. */
export function checkOutput(input: ShrinkInput): void {
  if (!("output" in Object(input))) throw new TypeError("Pass the tool's result as `{ output }`.");
  if (input.output instanceof Promise) throw new TypeError("`output` is a promise: await it first.");
}

export function checkBudget(budget: number | undefined, name: string): void {
  if (budget === undefined || (Number.isSafeInteger(budget) && budget >= MIN_BUDGET_TOKENS)) return;
  throw new RangeError(
    `\`${name}\` must be a whole number of at least ${MIN_BUDGET_TOKENS} tokens, not ${budget}.`,
  );
}

export function checkScorer(scorer: Scorer | undefined): void {
  if (scorer === undefined || SCORERS.includes(scorer)) return;
  throw new RangeError(`\`scorer\` must be one of ${SCORERS.join(", ")}, not "${scorer}".`);
}
