import { dropBlocks } from "../messages/drop-blocks.ts";
import { asObject, asObjects, asString, type HistoryFormat, openaiChat } from "../messages/index.ts";

const ROLES = new Map(Object.entries({ human: "user", ai: "assistant", tool: "tool" }));

/** LangChain's message classes, which differ from Chat Completions in their roles and calls. */
export const langchain: HistoryFormat = {
  readMessage(message) {
    const {
      type,
      role = ROLES.get(asString(type)),
      content,
      tool_calls,
      tool_call_id,
      status,
    } = asObject(message);
    const reading = openaiChat.readMessage({ role, content, tool_call_id });
    return {
      ...reading,
      calls: asObjects(tool_calls).map(({ id, name, args }) => ({
        id: asString(id),
        name: asString(name),
        args,
      })),
      results: reading.results.map((result) => ({ ...result, isError: status === "error" })),
    };
  },

  dropThinking: (messages) =>
    dropBlocks(
      messages,
      ({ type, signature }) =>
        type === "thinking" || type === "redacted_thinking" || (type === "reasoning" && Boolean(signature)),
    ),
};
