import type { Reason, ShrinkRequest, View } from "@keepline/core/protocol";
import {
  beforeDeadline,
  type KeyedResult,
  loadDecision,
  saveDecision,
  saveOriginal,
  wholeView,
} from "@keepline/runtime/replay";
import type { Store } from "@keepline/runtime/stores";
import { type KeeplineError, toKeeplineError } from "../keepline-error.ts";
import type { Engine, Parts } from "./engine.ts";
import type { ReportError } from "./error-reporter.ts";

export interface Context extends Parts {
  /** The user's store. */
  store?: Store;
  /** Where the originals behind views made in this process go: the user's store, or else memory. */
  ownOriginals: Store;
  reportError: ReportError;
}

export interface Outcome {
  view: View;
  /** The server may hold another view of this result than the model gets, and must be told. */
  overrides: boolean;
}

/** The share of the deadline for reading the store, and again for what follows the engine: a write, a fallback. */
const SIDE_SHARE = 0.25;

/** Replays the store's decision, or makes one and stores it. It never rejects: at worst the output goes whole. */
export async function decide(
  context: Context,
  request: ShrinkRequest,
  key: string | undefined,
): Promise<Outcome> {
  const { store, timeoutMs } = context;
  const deadline = performance.now() + timeoutMs;
  const result = key === undefined ? undefined : { key, output: request.output };

  const recalled = store && result && (await recall(context, result));
  if (recalled) return { view: recalled, overrides: false };

  const outcome = await makeView(context, request, key, deadline);
  if (!store || !result) return outcome;
  try {
    const view = await saveDecision(store, result, outcome.view, deadline);
    // Where another process was first, its view stands and it has told the server what was needed.
    return view.text === outcome.view.text ? outcome : { view, overrides: false };
  } catch (error) {
    context.reportError(storeError(error));
    return outcome.view.ref ? storeFailed(request, outcome.view) : outcome;
  }
}

/** The store's decision. When the store cannot say, the server may still know. */
export async function recall(context: Context, result: KeyedResult): Promise<View | undefined> {
  const { store, timeoutMs } = context;
  if (!store) return undefined;
  const deadline = performance.now() + timeoutMs * SIDE_SHARE;
  try {
    return await beforeDeadline(deadline, () => loadDecision(store, result));
  } catch (error) {
    context.reportError(storeError(error));
    return findReplay(context, result.key, performance.now() + timeoutMs * SIDE_SHARE);
  }
}

export async function findReplay(context: Context, key: string, deadline: number): Promise<View | undefined> {
  try {
    return await context.engine.findReplay?.(key, deadline);
  } catch (error) {
    context.reportError(engineError(error));
    return undefined;
  }
}

async function makeView(
  context: Context,
  request: ShrinkRequest,
  key: string | undefined,
  deadline: number,
): Promise<Outcome> {
  const { engine, fallback, store, timeoutMs } = context;
  const reserveMs = store || fallback ? timeoutMs * SIDE_SHARE : 0;
  let reason: Reason;
  try {
    const view = await engine.shrink(request, deadline - reserveMs, key);
    return await withOriginalStored(context, store, request, view, deadline);
  } catch (error) {
    const fault = engineError(error);
    context.reportError(fault);
    reason = reasonFor(fault);
  }

  const view = fallback && (await fallBack(context, fallback, request, deadline));
  return { view: view ? { ...view, reason } : wholeView(request.output, reason), overrides: true };
}

async function fallBack(
  context: Context,
  fallback: Engine,
  request: ShrinkRequest,
  deadline: number,
): Promise<View | undefined> {
  try {
    const view = await fallback.shrink(request, deadline);
    return (await withOriginalStored(context, context.ownOriginals, request, view, deadline)).view;
  } catch (error) {
    context.reportError(engineError(error));
    return undefined;
  }
}

/** No marker may point to an original that is not stored. */
async function withOriginalStored(
  context: Context,
  store: Store | undefined,
  request: ShrinkRequest,
  view: View,
  deadline: number,
): Promise<Outcome> {
  const { ref, kept } = view;
  if (!store || !ref) return { view, overrides: false };
  const { output: text, scope, tool, callId, conversationId, agent, model } = request;
  const original = { text, kept, tool, callId, conversationId, agent, model };
  try {
    await beforeDeadline(deadline, () => saveOriginal(store, { ref, scope }, original));
    return { view, overrides: false };
  } catch (error) {
    context.reportError(storeError(error));
    return storeFailed(request, view);
  }
}

function storeFailed({ output }: ShrinkRequest, unsent: View): Outcome {
  return { view: wholeView(output, "store_failed", unsent.tokensBefore), overrides: true };
}

function reasonFor({ code, status }: KeeplineError): Reason {
  if (code === "quota_exceeded" || code === "engine_failed") return code;
  if (status === 429) return "rate_limited";
  if (status === 401 || status === 403) return "unauthorized";
  return status === 413 ? "too_large" : "api_unavailable";
}

export function storeError(error: unknown): KeeplineError {
  return toKeeplineError(error, "store_failed", "The store failed");
}

export function engineError(error: unknown): KeeplineError {
  return toKeeplineError(error, "engine_failed", "The local engine failed");
}
