import type { ContextwaiseResult } from "@keepline/core/contracts";
import { sha256 } from "../ids.ts";
import type { Report } from "../ledger/to-events.ts";

/** These clients give no ids and no times. A batch that is sent again is known by its content. */
export function toReports(results: readonly ContextwaiseResult[], defaultAgent?: string | null): Report[] {
  const batchId = sha256(JSON.stringify([results, defaultAgent]));
  const startedAt = Date.now() - results.length;
  return results.map((result, index) => {
    const { callId, tool } = result;
    // A millisecond apart, so that an expand finds the result before it when a call id is reused.
    const base = {
      id: `${batchId}:${index}`,
      at: startedAt + index,
      callId,
      tool,
      agent: result.agent ?? defaultAgent ?? undefined,
    };
    if (result.type === "expand") {
      return {
        ...base,
        type: "expand",
        tokens: result.tokens,
        contextTokens: result.contextTokens ?? undefined,
      };
    }
    const { tokensBefore, tokensAfter } = result;
    // Their names for modes are their own. The counts say what matters.
    const isCut = tokensAfter < tokensBefore;
    const cutMode = result.mode === "shaped" ? "shaped" : "trimmed";
    return {
      ...base,
      type: "result",
      mode: isCut ? cutMode : "full",
      reason: result.reason || (isCut ? "cut" : "unknown"),
      scorer: result.scorer ?? undefined,
      tokensBefore,
      tokensAfter,
      latencyMs: result.ms ?? undefined,
      model: result.model ?? undefined,
    };
  });
}
