import { createRef, type Reason, type ShrinkRequest, type View } from "@keepline/core/protocol";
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
  ref?: string;
  signal?: AbortSignal;
}

/** An agent that repeats a call gets all of the output up to this size, which is Claude Code's limit on a tool's result. */
const REPEAT_LIMIT_TOKENS = 25_000;

export async function decide(
  services: Services,
  { workspace }: KeyCaller,
  request: ShrinkRequest & { shadow?: boolean },
  { repeats = [], ref = createRef(), signal }: DecideOptions,
): Promise<Decision> {
  const { output, tool, args, intent, scorer, full, clientLimitTokens } = request;
  const policy = await policyFor(services, workspace.id, request);
  const shadow = request.shadow || policy.shadow;
  const whole = async (reason: Reason) => ({
    view: wholeView(output, reason, await countInput(services, workspace.id, [output], signal)),
  });
  if (full) return whole("marked_full");
  if (policy.pass) return whole(policy.pass);
  if (!workspace.storeText && !request.clientStore && !shadow) return whole("no_store");

  const [first] = repeats;
  if (first && !shadow) {
    const { tokensBefore } = first;
    const budget = Math.min(
      policy.budget ?? REPEAT_LIMIT_TOKENS,
      clientLimitTokens ?? Number.POSITIVE_INFINITY,
    );
    if (tokensBefore <= budget)
      return { view: wholeView(output, "repeated_call", tokensBefore), repeatOf: first.ref };
    const input = {
      output,
      ref,
      tool,
      args,
      intent,
      scorer,
      budget,
      seen: repeats.flatMap(({ kept }) => kept),
    };
    const view = await services.pool.run(workspace.id, "shrink", input, { signal });
    return { view: { ...view, reason: "repeated_call" }, repeatOf: first.ref };
  }

  const { budget, room } = policy;
  const input = { output, ref, tool, args, intent, scorer, clientLimitTokens, budget, room };
  const view = await runEngine(services, workspace.id, input, signal);
  if (!shadow) return { view };
  return {
    view: { ...wholeView(output, "shadow", view.tokensBefore), scorer: view.scorer },
    shadowTokens: view.tokensAfter,
  };
}
