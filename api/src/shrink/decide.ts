import { type Reason, type ShrinkRequest, type View, viewLimit } from "@keepline/core/protocol";
import { wholeView } from "@keepline/runtime/replay";
import type { KeyCaller } from "../keys/key-cache.ts";
import { policyFor } from "../policies/policy-for.ts";
import type { Services } from "../services.ts";
import type { Replay } from "../storage/views.ts";
import { countInput, runEngine } from "./engine.ts";

/** A view that is not yet stored, with what the ledger needs to know about it. */
export interface Decision {
  view: View;
  shadowTokens?: number;
  repeatOf?: string;
}

export interface DecideOptions {
  /** The trimmed views of the same call, made earlier in the conversation. */
  repeats?: Replay[];
  /** @default a new one */
  ref?: string;
  signal?: AbortSignal;
}

/** An agent that repeats a call gets all of an output up to this size, which is Claude Code's limit on a result. */
const REPEAT_LIMIT_TOKENS = 25_000;

/** Applies the workspace's settings and policies to a new call, and asks the engine where they leave it a choice. */
export async function decide(
  services: Services,
  { workspace }: KeyCaller,
  request: ShrinkRequest & { shadow?: boolean },
  { repeats = [], ref, signal }: DecideOptions,
): Promise<Decision> {
  const { output, tool, args, intent, scorer, clientLimitTokens } = request;
  const policy = await policyFor(services, workspace.id, request);
  const shadow = request.shadow || policy.shadow;

  const hasNoStore = !workspace.storeText && !request.clientStore && !shadow;
  const pass: Reason | undefined = request.full
    ? "marked_full"
    : (policy.pass ?? (hasNoStore ? "no_store" : undefined));
  if (pass)
    return { view: wholeView(output, pass, await countInput(services, workspace.id, [output], signal)) };

  const { budget, room } = policy;
  const input = { output, ref, tool, args, intent, scorer, clientLimitTokens, budget, room };
  const [first] = repeats;
  if (first && !shadow) {
    const limit = Math.min(budget ?? REPEAT_LIMIT_TOKENS, viewLimit(request));
    const seen = repeats.flatMap(({ kept }) => kept);
    const view =
      first.tokensBefore <= limit
        ? wholeView(output, "repeated_call", first.tokensBefore)
        : await runEngine(services, workspace.id, { ...input, budget: limit, seen }, signal);
    return { view: { ...view, reason: "repeated_call" }, repeatOf: first.ref };
  }

  const view = await runEngine(services, workspace.id, input, signal);
  if (!shadow) return { view };
  const whole = wholeView(output, "shadow", view.tokensBefore);
  return { view: { ...whole, scorer: view.scorer }, shadowTokens: view.tokensAfter };
}
