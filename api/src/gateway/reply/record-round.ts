import { countTokens } from "@keepline/core";
import type { ModelUsage } from "@keepline/core/protocol";
import { asString, expandDefinition, type JsonObject, type MessageFormat } from "@keepline/runtime/messages";
import type { Exchange } from "../exchange.ts";
import type { Plan } from "../request/plan-request.ts";

const definitionTokens = new Map<MessageFormat, number>();

function countDefinition(format: MessageFormat): number {
  const tokens = definitionTokens.get(format) ?? countTokens(JSON.stringify(expandDefinition(format)));
  definitionTokens.set(format, tokens);
  return tokens;
}

/** Every request that the provider took counts, with what is known of its usage even if it broke off. */
export function recordRound(
  { services, caller, dialect: { format }, agent, scope }: Exchange,
  plan: Plan,
  { response, sentAt, isFirst }: { response: JsonObject; sentAt: number; isFirst: boolean },
): ModelUsage | undefined {
  const usage = format.readUsage(response);
  services.ledger.queue(caller, {
    type: "request",
    at: sentAt,
    conversationId: plan.history.conversationId,
    model: asString(plan.body.model) || undefined,
    agent,
    scope,
    usage,
    definitionTokens: plan.tooling?.hiddenTool === undefined ? 0 : countDefinition(format),
    cacheBreak: isFirst ? plan.cacheBreak : undefined,
  });
  return usage;
}
