import type { Reason, ShrinkRequest, View } from "@keepline/core/protocol";
import {
  beforeDeadline,
  loadOriginal,
  type Original,
  saveDecision,
  saveOriginal,
  wholeView,
} from "@keepline/runtime/replay";
import type { Store } from "@keepline/runtime/stores";
import { type Context, SIDE_SHARE } from "./context.ts";
import type { Engine } from "./engine.ts";
import { engineError, reasonFor, storeError } from "./faults.ts";
import { recall } from "./recall.ts";

export interface Outcome {
  view: View;
  /** The server may hold another view of this result than the model gets, and must be told. */
  overrides: boolean;
}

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
  if (recalled) {
    renewOriginal(store, request, recalled).catch((error) => context.reportError(storeError(error)));
    return { view: recalled, overrides: false };
  }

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
  const { ref } = view;
  if (!store || !ref) return { view, overrides: false };
  try {
    await beforeDeadline(deadline, () =>
      saveOriginal(store, { ref, scope: request.scope }, toOriginal(request, view)),
    );
    return { view, overrides: false };
  } catch (error) {
    context.reportError(storeError(error));
    return storeFailed(request, view);
  }
}

/** A replay keeps its decision from expiring, and the original must last as long. Reading it renews it. */
async function renewOriginal(store: Store, request: ShrinkRequest, view: View): Promise<void> {
  if (!view.ref) return;
  const address = { ref: view.ref, scope: request.scope };
  if (!(await loadOriginal(store, address))) await saveOriginal(store, address, toOriginal(request, view));
}

function toOriginal(
  { output, tool, callId, conversationId, agent, model }: ShrinkRequest,
  { kept }: View,
): Original {
  return { text: output, kept, tool, callId, conversationId, agent, model };
}

function storeFailed({ output }: ShrinkRequest, unsent: View): Outcome {
  return { view: wholeView(output, "store_failed", unsent.tokensBefore), overrides: true };
}
