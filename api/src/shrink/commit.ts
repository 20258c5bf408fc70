import type { ShrinkRequest, View } from "@keepline/core/protocol";
import { wholeView } from "@keepline/runtime/replay";
import { ApiError } from "../errors.ts";
import type { KeyCaller } from "../keys/key-cache.ts";
import type { ServedCall } from "../ledger/to-events.ts";
import type { Services } from "../services.ts";
import { type OriginalRow, prepareOriginal } from "../storage/originals.ts";
import { hashText, type Replay, renewViews, toReplay, toViewRow, type ViewRow } from "../storage/views.ts";
import { type Decision, decide } from "./decide.ts";

export interface Call {
  services: Services;
  caller: KeyCaller;
  request: ShrinkRequest;
  replayKey: string | undefined;
  startedAt: number;
  signal?: AbortSignal;
}

export async function replay(call: Call, row: ViewRow): Promise<View> {
  const { services, caller, request } = call;
  await renewViews(services, caller.workspace.id, [row]);
  const { text, ...stored } = await toReplay(row);
  if (text !== undefined) return { text, ...stored };
  if (row.mode === "full")
    return { ...wholeView(request.output, row.reason, row.tokensBefore), scorer: row.scorer };

  const { view } = await decideAgain(call, stored);
  if (hashText(view.text) === row.textHash) return { ...stored, text: view.text, kept: view.kept };
  throw new ApiError(
    "view_not_stored",
    "This call has a view that only your own store holds, and this request would give another. " +
      "Use the stored one, or send the same fields as the first time.",
  );
}

/** For a view that only the client has. It has been paid for, so it is made again, free, under its reference. */
function decideAgain({ services, caller, request, signal }: Call, first: Replay): Promise<Decision> {
  const repeats = first.reason === "repeated_call" ? [first] : [];
  const again = { ...request, scorer: first.scorer, clientStore: true, full: false };
  return decide(services, caller, again, { ref: first.ref, repeats, signal });
}

/** Stores, charges and records a decision. If another has won the race for the call, that one is returned. */
export async function commit(
  call: Call,
  decision: Decision,
  options: { repeatKey?: string; free?: boolean; packedOutput?: Uint8Array } = {},
): Promise<View> {
  const { services, caller, request, replayKey, signal } = call;
  const { output, intent, args, scope } = request;
  const { view } = decision;
  const { ref, text, kept, reason, scorer, tokensBefore, tokensAfter } = view;
  const workspaceId = caller.workspace.id;

  // The view is made first, so that it never expires later than its original.
  const row = replayKey
    ? await toViewRow({ workspaceId, replayKey, repeatKey: options.repeatKey, scope }, view)
    : undefined;
  let original: OriginalRow | undefined;
  try {
    if (ref && caller.workspace.storeText) {
      const details = { intent, args, text: replayKey ? "" : text, replayKey, kept };
      original = await prepareOriginal(
        services,
        workspaceId,
        { ref, scope, output, ...details },
        options.packedOutput,
      );
    }
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "store_unavailable")) throw error;
    // No marker may point to an original that was not stored.
    services.logger.error({ error }, "storing an original failed");
    return commit(call, { view: wholeView(output, "store_failed", tokensBefore) }, options);
  }

  // A caller that has gone gave its model something else.
  signal?.throwIfAborted();
  const chargedTokens = options.free ? 0 : tokensBefore;
  const earlier = await services.settle(caller, {
    tokens: chargedTokens,
    view: row,
    original,
    call: toServedCall(call, decision, chargedTokens),
  });
  if (earlier) return replay(call, earlier);
  services.metrics.results.inc({ reason, scorer });
  services.metrics.tokens.inc({ stage: "before" }, tokensBefore);
  services.metrics.tokens.inc({ stage: "after" }, tokensAfter);
  return view;
}

function toServedCall(
  { caller, request, replayKey, startedAt }: Call,
  { view, shadowTokens, repeatOf }: Decision,
  chargedTokens: number,
): ServedCall {
  return {
    keyId: caller.key.id,
    at: Date.now(),
    latencyMs: performance.now() - startedAt,
    replayKey,
    callId: request.callId,
    conversationId: request.conversationId,
    scope: request.scope,
    agent: request.agent,
    tool: request.tool,
    model: request.model,
    budget: request.budget,
    clientLimitTokens: request.clientLimitTokens,
    ref: view.ref,
    mode: view.mode,
    reason: view.reason,
    scorer: view.scorer,
    tokensBefore: view.tokensBefore,
    tokensAfter: view.tokensAfter,
    chargedTokens,
    shadowTokens,
    repeatOf,
  };
}
