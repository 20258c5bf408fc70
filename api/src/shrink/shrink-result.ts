import { setImmediate } from "node:timers/promises";
import type { Reason, ShrinkRequest, View } from "@keepline/core/protocol";
import { replayKey as deriveReplayKey, hashFields, wholeView } from "@keepline/runtime/replay";
import { sha256 } from "../ids.ts";
import type { KeyCaller } from "../keys/key-cache.ts";
import type { Services } from "../services.ts";
import { pack } from "../storage/pack.ts";
import { selectEarlierViews, toReplay } from "../storage/views.ts";
import { type Call, commit, replay } from "./commit.ts";
import { decide } from "./decide.ts";
import { refuseUnaffordable, SMALL_LENGTH } from "./engine.ts";

export interface ShrinkInput extends ShrinkRequest {
  /** For a caller that names results in its own way. It must have the scope hashed in. */
  replayKey?: string;
  /** The same for a call and its repeats, from a caller that sees the history and so can tell them from forks. */
  repeatKey?: string;
  /** Passes the output whole and records what would have been saved, as the shadow policy does. */
  shadow?: boolean;
}

/** Gives a call its view: the one it had before, or a new one, which is stored and charged before it is returned. */
export async function shrinkResult(
  services: Services,
  caller: KeyCaller,
  request: ShrinkInput,
  signal?: AbortSignal,
): Promise<View> {
  const call = await startCall(services, caller, request, signal);
  const { replayKey } = call;
  // The commit finds a replay too. For a small output, deciding in vain is cheaper than looking first.
  if (request.output.length <= Math.min(SMALL_LENGTH, request.budget ?? SMALL_LENGTH)) {
    const decision = await decide(services, caller, request, { signal });
    if (decision.view.mode !== "trimmed") return commit(call, decision);
  }

  const repeatKey = request.repeatKey ?? (await deriveRepeatKey(request));
  const earlier = replayKey
    ? await selectEarlierViews(services.db, caller.workspace.id, replayKey, repeatKey)
    : [];
  const own = earlier.find((view) => view.replayKey === replayKey);
  if (own) return replay(call, own);

  await refuseUnaffordable(services, caller, [request.output], signal);
  const repeats = await Promise.all(earlier.map(toReplay));
  const [decision, packedOutput] = await Promise.all([
    decide(services, caller, request, { repeats, signal }),
    packMeanwhile(call),
  ]);
  return commit(call, decision, { repeatKey, packedOutput });
}

/** Packs the output once a worker has it. That is in vain if it passes whole, so a busy server does not. */
async function packMeanwhile({ services, caller, request }: Call): Promise<Uint8Array | undefined> {
  if (request.full || !caller.workspace.storeText || services.pool.waiting() > 0) return undefined;
  await setImmediate();
  return pack(request.output);
}

/** Records, free of charge, that an output goes whole. If the call already has a view, that one is returned. */
export async function passResult(
  services: Services,
  caller: KeyCaller,
  request: ShrinkInput,
  reason: Reason,
): Promise<View> {
  return commit(
    await startCall(services, caller, request),
    { view: wholeView(request.output, reason) },
    { free: true },
  );
}

async function deriveRepeatKey({ scope, conversationId, tool, args, output }: ShrinkRequest) {
  return conversationId && tool
    ? hashFields([scope ?? "", conversationId, tool, args], output, sha256)
    : undefined;
}

async function startCall(
  services: Services,
  caller: KeyCaller,
  request: ShrinkInput,
  signal?: AbortSignal,
): Promise<Call> {
  const startedAt = performance.now();
  return {
    services,
    caller,
    request,
    signal,
    startedAt,
    replayKey: request.replayKey ?? (await deriveReplayKey(request, sha256)),
  };
}
