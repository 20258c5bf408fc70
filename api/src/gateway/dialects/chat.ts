import {
  asArray,
  asCount,
  asObject,
  asObjects,
  getAt,
  type JsonObject,
  openaiChat,
  visibleText,
} from "@keepline/runtime/messages";
import { joinChatStreams, ROUND_SEPARATOR } from "./chat-stream.ts";
import { type CallEdit, type Dialect, withoutTool } from "./dialect.ts";
import { joinUsage } from "./join-usage.ts";
import { openaiErrorBody } from "./openai-error.ts";

const choiceOf = (response: JsonObject | undefined) => asObject(getAt(response, ["choices", 0]));

function editCalls(message: JsonObject, edit: CallEdit): JsonObject {
  const calls = asObjects(message.tool_calls).flatMap(
    (call) => edit(call, { id: call.id, name: asObject(call.function).name }) ?? [],
  );
  return { ...message, tool_calls: calls.length > 0 ? calls : undefined };
}

export const chatDialect: Dialect = {
  format: openaiChat,
  vendor: "openai",
  historyField: "messages",

  // Several choices cannot each go on by themselves, and the older `functions` do not mix with `tools`.
  allowsRounds: ({ n, functions }) => asCount(n) <= 1 && !functions,
  takesTools: () => true,

  askForUsage(body) {
    const options = asObject(body.stream_options);
    return body.stream && !options.include_usage
      ? { ...body, stream_options: { ...options, include_usage: true } }
      : body;
  },

  editCalls(message, edit) {
    const edited = editCalls(message, edit);
    return edited.content || edited.tool_calls ? edited : undefined;
  },

  // Some servers end a turn of calls with "stop".
  awaitsResults: (response) =>
    !["length", "content_filter"].includes(String(choiceOf(response).finish_reason)),
  turnOf: (_body, response) => openaiChat.replyMessages(response),
  joinResults: (own, following) => [...own, ...following],
  nextRound: (body, _response, turn, results) => ({
    ...body,
    messages: [...asArray(body.messages), ...turn, ...results],
  }),

  join(rounds, hiddenTool, closingText) {
    const last = rounds.at(-1);
    const choice = choiceOf(last);
    const texts = [
      ...rounds.map((round) => visibleText(asObject(choiceOf(round).message).content)),
      closingText,
    ];
    const message = editCalls(asObject(choice.message), withoutTool(hiddenTool));
    message.content = texts.filter(Boolean).join(ROUND_SEPARATOR) || message.content;
    const lostItsCalls = choice.finish_reason === "tool_calls" && !message.tool_calls;
    const finish_reason = lostItsCalls ? "stop" : choice.finish_reason;
    return {
      ...last,
      choices: [{ ...choice, message, finish_reason }],
      usage: joinUsage(rounds, "completion_tokens"),
    };
  },

  joinStreams: (body, hiddenTool) =>
    joinChatStreams(hiddenTool, Boolean(asObject(body.stream_options).include_usage)),
  errorBody: openaiErrorBody,
};
