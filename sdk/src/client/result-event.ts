import type { ResultEvent, ShrinkRequest, View } from "@keepline/core/protocol";

/** The report of a decision made in the process. It holds names and counts, and no text. */
export function resultEvent(request: ShrinkRequest, view: View, startedAt: number): Omit<ResultEvent, "id"> {
  const { conversationId, callId, scope, agent, model, tool, clientLimitTokens } = request;
  const { mode, reason, tokensBefore, tokensAfter } = view;
  return {
    type: "result",
    ...{ conversationId, callId, scope, agent, model, tool, clientLimitTokens },
    ...{ mode, reason, tokensBefore, tokensAfter },
    scorer: view.ref ? view.scorer : undefined,
    estimated: !view.ref,
    latencyMs: Math.round(performance.now() - startedAt),
  };
}
