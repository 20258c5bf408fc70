import { z } from "zod";
import { MIN_BUDGET_TOKENS, SCORERS } from "../protocol/index.ts";
import { type Contract, defineContract } from "./contract.ts";
import { label } from "./fields.ts";
import { scope } from "./shrink.ts";

const tokens = z.coerce.number().int().min(MIN_BUDGET_TOKENS);

/** What a client may say about a gateway request. None of these headers goes upstream. */
export const gatewayHeaders = z.object({
  "x-keepline-agent": label.optional(),
  "x-keepline-scope": scope.optional(),
  "x-keepline-mode": z.enum(["trim", "shadow", "off"]).default("trim"),
  "x-keepline-budget": tokens.optional(),
  "x-keepline-scorer": z.enum(SCORERS).optional(),
  "x-keepline-compact": tokens.optional(),
  "x-keepline-upstream": label.optional(),
});

const description =
  "Takes and gives the provider's own bodies. The provider's key passes through in its usual header.";

const gatewayContract = (method: Contract["method"], path: string, summary: string) =>
  defineContract({ method, path, access: "gateway", tag: "Gateway", summary, description });

export const gatewayContracts = {
  chat: gatewayContract("post", "/v1/chat/completions", "OpenAI Chat Completions, with tool results shrunk"),
  responses: gatewayContract("post", "/v1/responses", "OpenAI Responses, with tool results shrunk"),
  messages: gatewayContract("post", "/v1/messages", "Anthropic Messages, with tool results shrunk"),
  countMessages: gatewayContract("post", "/v1/messages/count_tokens", "Count a history as the model sees it"),
  countResponses: gatewayContract(
    "post",
    "/v1/responses/input_tokens",
    "Count a history as the model sees it",
  ),
  compactResponses: gatewayContract(
    "post",
    "/v1/responses/compact",
    "Have OpenAI compact a history as the model saw it",
  ),
  relayed: [
    gatewayContract("get", "/v1/models", "List the provider's models"),
    gatewayContract("get", "/v1/models/:id", "Describe one of the provider's models"),
    gatewayContract("get", "/v1/responses/:id", "Fetch a stored or background response"),
    gatewayContract("post", "/v1/responses/:id/cancel", "Cancel a background response"),
    gatewayContract("post", "/v1/conversations", "Start a conversation that OpenAI holds"),
    gatewayContract("post", "/v1/embeddings", "Make embeddings"),
  ],
};
