import { asObject, asObjects, asString, getAt, isObject, type JsonObject } from "./json.ts";
import type { MessageFormat, ToolCall } from "./message-format.ts";
import { readOpenAIUsage } from "./openai-usage.ts";
import { textParts, visibleText } from "./text-parts.ts";

function readCall(call: JsonObject): ToolCall {
  const { name, arguments: args, input } = asObject(call.function ?? call.custom);
  return { id: asString(call.id), name: asString(name), args: args ?? input };
}

/** OpenAI's Chat Completions API, and the servers that copy it. */
export const openaiChat: MessageFormat = {
  name: "openai-chat",
  strictNeedsNullable: true,

  readMessage(message) {
    const { role, content, tool_calls, tool_call_id } = asObject(message);
    if (role === "tool" || role === "function") {
      const results = [{ callId: asString(tool_call_id), parts: textParts(content, ["content"]) }];
      return { role: "tool", text: "", calls: [], results };
    }
    return {
      role: role === "user" || role === "assistant" ? role : "system",
      text: visibleText(content),
      calls: asObjects(tool_calls).map(readCall),
      results: [],
    };
  },

  replyMessages: (response) => [getAt(response, ["choices", 0, "message"])].filter(isObject),

  resultMessages: (answers) =>
    answers.map(({ callId, content }) => ({ role: "tool", tool_call_id: callId, content })),

  readUsage: (response) => readOpenAIUsage(response, "prompt_tokens", "completion_tokens"),

  readTool(tool) {
    const { name, parameters, strict } = asObject(asObject(tool).function ?? asObject(tool).custom);
    return {
      name: asString(name),
      parameters: asObject(parameters),
      parametersPath: ["function", "parameters"],
      strict: strict === true,
    };
  },

  defineTool: ({ name, description, parameters, strict }) => ({
    type: "function",
    function: { name, description, parameters, ...(strict && { strict }) },
  }),

  dropThinking: (messages) => [...messages],
};
