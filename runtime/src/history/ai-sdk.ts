import { dropBlocks } from "../messages/drop-blocks.ts";
import {
  asObject,
  asObjects,
  asString,
  type HistoryFormat,
  type JsonObject,
  type ResultReading,
  textParts,
  visibleText,
} from "../messages/index.ts";

function readResult({ toolCallId, output }: JsonObject, index: number): ResultReading {
  const { type, value } = asObject(output);
  const isJson = asString(type).endsWith("json") && typeof value !== "string";
  return {
    callId: asString(toolCallId),
    parts: textParts(isJson ? JSON.stringify(value) : value, ["content", index, "output", "value"]),
    isError: asString(type).startsWith("error"),
  };
}

/** OpenAI's reasoning has no signature, and a call is refused without it. */
function isSignedReasoning({ type, providerOptions }: JsonObject): boolean {
  const providers = Object.values(asObject(providerOptions)).map(asObject);
  return type === "reasoning" && providers.some(({ signature, redactedData }) => signature || redactedData);
}

/** The Vercel AI SDK's `ModelMessage`. */
export const aiSdk: HistoryFormat = {
  readMessage(message) {
    const { role, content } = asObject(message);
    const parts = asObjects(content);
    return {
      role: role === "user" || role === "assistant" || role === "tool" ? role : "system",
      text: visibleText(content),
      calls: parts
        .filter(({ type }) => type === "tool-call")
        .map(({ toolCallId, toolName, input }) => ({
          id: asString(toolCallId),
          name: asString(toolName),
          args: input,
        })),
      // A result inside a reply is the provider's own, and must go back as it came.
      results: parts.flatMap((part, index) =>
        role === "tool" && part.type === "tool-result" ? [readResult(part, index)] : [],
      ),
    };
  },

  dropThinking: (messages) => dropBlocks(messages, isSignedReasoning),
};
