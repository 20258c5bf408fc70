import { expansionForModel, REF_PATTERN, readExpandArguments } from "@keepline/core/protocol";
import type { ToolAnswer, ToolCall } from "@keepline/runtime/messages";
import { ApiError } from "../../errors.ts";
import { expandResult } from "../../shrink/expand-result.ts";
import type { Exchange } from "../exchange.ts";

export type ExpandAnswer = ToolAnswer & { content: string };

/** What the model did wrong, or cannot have now, it is told. The turn goes on. */
export async function answerExpand(
  { services, caller, scope, signal }: Exchange,
  { id: callId, args }: ToolCall,
  contextTokens: number | undefined,
): Promise<ExpandAnswer> {
  const query = readExpandArguments(args);
  try {
    // Whatever is not a reference is unknown, and may hold what Postgres refuses.
    const [ref = ""] = REF_PATTERN.exec(query.ref) ?? [];
    const expansion = await expandResult(services, caller, { ...query, ref, scope, contextTokens }, signal);
    return { callId, content: expansionForModel(query, expansion) };
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return { callId, content: error.message, isError: true };
  }
}
