import { isExpandTool, type Reason, refOfView, type View } from "@keepline/core/protocol";
import { printSource } from "@keepline/runtime/messages";
import { ApiError } from "../../errors.ts";
import { passResult, type ShrinkInput, shrinkResult } from "../../shrink/shrink-result.ts";
import { readStoredResult } from "../../storage/read-stored-result.ts";
import type { Exchange } from "../exchange.ts";
import type { KeyedResult } from "../history/keys.ts";
import type { Tooling } from "./tooling.ts";

/** What the results of one request have in common. */
export interface ResultContext {
  conversationId: string;
  model: string | undefined;
  /** The tools whose results the provider checks against a schema. */
  schemaTools: Set<string | undefined>;
  tooling: Tooling;
  /** Whether the model could call `expand` in its next turn. */
  mayExpand: boolean;
}

/** Gives a result the text that it will have ever after. Whatever goes wrong short of the database, that is the original. */
export async function decideResult(
  exchange: Exchange,
  context: ResultContext,
  result: KeyedResult & { repeatKey?: string },
): Promise<View> {
  const { services, caller, signal, agent, scope, budget, scorer, mode } = exchange;
  const { call, callId, text: output, key: replayKey, repeatKey } = result;
  const request: ShrinkInput = {
    output,
    callId,
    replayKey,
    repeatKey,
    tool: call?.name,
    args: typeof call?.args === "object" ? printSource(call.args) : call?.args,
    intent: call?.intent,
    conversationId: context.conversationId,
    model: context.model,
    agent,
    scope,
    budget,
    scorer,
    shadow: mode === "shadow",
  };

  const exemption = await findExemption(exchange, context, result);
  if (exemption) return passResult(services, caller, request, exemption);

  const deadline = AbortSignal.timeout(services.config.gatewayTimeoutMs);
  try {
    return await shrinkResult(services, caller, request, AbortSignal.any([signal, deadline]));
  } catch (error) {
    signal.throwIfAborted();
    const isExpected = error instanceof ApiError || deadline.aborted;
    if (!isExpected) services.logger.error({ error }, "shrinking a result for the gateway failed");
    const isOverQuota = error instanceof ApiError && error.code === "quota_exceeded";
    return passResult(services, caller, request, isOverQuota ? "quota_exceeded" : "api_unavailable");
  }
}

async function findExemption(
  { services, caller, mode, isOverRate }: Exchange,
  { schemaTools, tooling, mayExpand }: ResultContext,
  { call, text }: KeyedResult,
): Promise<Reason | undefined> {
  if (mode === "off" || !mayExpand) return "marked_full";
  if (call?.fromCode || schemaTools.has(call?.name)) return "schema";
  if (isExpandTool(call?.name)) return "already_shrunk";
  const ref = refOfView(text);
  if (ref !== undefined) {
    // Any page can look like a view. A client with its own `expand` may have originals that this server never saw.
    const isReal =
      tooling.clientExpands ||
      (await readStoredResult(services, caller.workspace.id, ref)).status !== "missing";
    if (isReal) return "already_shrunk";
  }
  return isOverRate ? "rate_limited" : undefined;
}
