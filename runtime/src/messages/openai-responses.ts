import { asObject, asObjects, asString, isObject, type JsonObject } from "./json.ts";
import type { MessageFormat, MessageReading, TextPart } from "./message-format.ts";
import { readOpenAIUsage } from "./openai-usage.ts";
import { textParts, visibleText } from "./text-parts.ts";

function resultParts({ type, output }: JsonObject): TextPart[] {
  if (type !== "shell_call_output") return textParts(output, ["output"]);
  return asObjects(output).flatMap((run, index) =>
    ["stdout", "stderr"].flatMap((stream) => textParts(run[stream], ["output", index, stream])),
  );
}

function roleOf({ role, type, approval_request_id }: JsonObject): MessageReading["role"] {
  if (role === "user" || role === "assistant") return role;
  if (role !== undefined || type === "compaction") return "system";
  return approval_request_id || asString(type).endsWith("_output") ? "tool" : "assistant";
}

/** OpenAI's Responses API, where each item of `input` counts as a message. */
export const openaiResponses: MessageFormat = {
  name: "openai-responses",
  strictNeedsNullable: true,

  readMessage(message) {
    const item = asObject(message);
    const type = asString(item.type);
    const reading: MessageReading = { role: roleOf(item), text: "", calls: [], results: [] };
    if (item.role !== undefined) {
      reading.text = visibleText(item.content);
    } else if (type.endsWith("_call_output")) {
      reading.results.push({ callId: asString(item.call_id ?? item.id), parts: resultParts(item) });
    } else if (type.endsWith("_call") && typeof item.call_id === "string") {
      reading.calls.push({
        id: item.call_id,
        name: asString(item.name) || type.slice(0, -"_call".length),
        args: item.arguments ?? item.input ?? item.action ?? item.operation,
        fromCode: asObject(item.caller).type === "program",
      });
    }
    return reading;
  },

  replyMessages: (response) => asObjects(asObject(response).output),

  resultMessages: (answers) =>
    answers.map(({ callId, content }) => ({
      type: "function_call_output",
      call_id: callId,
      output: content,
    })),

  readUsage: (response) => readOpenAIUsage(response, "input_tokens", "output_tokens"),

  readTool(tool) {
    const { name, parameters, strict, output_schema } = asObject(tool);
    return {
      name: asString(name),
      parameters: asObject(parameters),
      parametersPath: ["parameters"],
      strict: strict === true,
      hasOutputSchema: isObject(output_schema),
    };
  },

  // Left out, `strict` would make this API require every property.
  defineTool: ({ name, description, parameters, strict = false }) => ({
    type: "function",
    name,
    description,
    parameters,
    strict,
  }),

  // Reasoning items are not bound to their prefix, and a call is refused without its own.
  dropThinking: (messages) => [...messages],
};
