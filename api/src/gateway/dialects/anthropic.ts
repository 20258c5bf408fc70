import {
  anthropic,
  asArray,
  asObject,
  asObjects,
  asString,
  type JsonObject,
} from "@keepline/runtime/messages";
import { joinAnthropicStreams } from "./anthropic-stream.ts";
import { type CallEdit, type Dialect, withoutTool } from "./dialect.ts";
import { joinUsage } from "./join-usage.ts";

const ERROR_TYPES: Record<number, string> = {
  400: "invalid_request_error",
  401: "authentication_error",
  403: "permission_error",
  413: "request_too_large",
};

const editBlocks = (content: unknown, edit: CallEdit): JsonObject[] =>
  asObjects(content).flatMap<JsonObject>((block) =>
    block.type === "tool_use" ? (edit(block, { id: block.id, name: block.name }) ?? []) : block,
  );

const continueThread = (body: JsonObject, previous_message_id: unknown): JsonObject => ({
  ...body,
  thread: { ...asObject(body.thread), type: "continue", previous_message_id },
});

export const anthropicDialect: Dialect = {
  format: anthropic,
  vendor: "anthropic",
  historyField: "messages",

  held: {
    continues: ({ thread }) => asString(asObject(thread).previous_message_id) || undefined,
    nameOf: ({ thread }, { id }) => (thread ? asString(id) : undefined),
    growsInPlace: () => false,
    redirect: continueThread,
  },

  allowsRounds: () => true,
  takesTools: ({ thread }) => asObject(thread).type !== "continue",
  askForUsage: (body) => body,

  editCalls(message, edit) {
    if (!Array.isArray(message.content)) return message;
    const content = editBlocks(message.content, edit);
    return content.length > 0 ? { ...message, content } : undefined;
  },

  awaitsResults: ({ stop_reason }) => stop_reason === "tool_use",
  turnOf: (_body, response) =>
    asArray(response.content).length > 0 ? anthropic.replyMessages(response) : [],

  // One user message must answer all of a reply's calls, with its results first.
  joinResults([own], [next, ...rest]) {
    const { role, content } = asObject(next);
    if (!own || role !== "user") return [own, next, ...rest].filter((message) => message !== undefined);
    const blocks = typeof content === "string" ? [{ type: "text", text: content }] : asArray(content);
    return [{ ...asObject(next), content: [...asArray(own.content), ...blocks] }, ...rest];
  },

  nextRound(body, response, turn, results) {
    if (!body.thread) return { ...body, messages: [...asArray(body.messages), ...turn, ...results] };
    return { ...continueThread(body, response.id), system: undefined, tools: undefined, messages: results };
  },

  join(rounds, hiddenTool, closingText) {
    const last = rounds.at(-1) ?? {};
    const content = rounds.flatMap((round) => editBlocks(round.content, withoutTool(hiddenTool)));
    if (closingText) content.push({ type: "text", text: closingText });
    const lostItsCalls = last.stop_reason === "tool_use" && !content.some(({ type }) => type === "tool_use");
    const stop_reason = lostItsCalls ? "end_turn" : last.stop_reason;
    return { ...last, content, stop_reason, usage: joinUsage(rounds, "output_tokens") };
  },

  joinStreams: (_body, hiddenTool) => joinAnthropicStreams(hiddenTool),

  errorBody: ({ status, code, message }, requestId) => ({
    type: "error",
    error: { type: ERROR_TYPES[status] ?? "api_error", code, message, requestId },
    request_id: requestId,
  }),
};
