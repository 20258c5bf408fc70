import {
  anthropic,
  asObject,
  asObjects,
  type HistoryFormat,
  openaiChat,
  openaiResponses,
} from "../messages/index.ts";
import { aiSdk } from "./ai-sdk.ts";
import { langchain } from "./langchain.ts";
import { openaiAgents } from "./openai-agents.ts";

const FORMATS = {
  anthropic,
  "openai-chat": openaiChat,
  "openai-responses": openaiResponses,
  "openai-agents": openaiAgents,
  "ai-sdk": aiSdk,
  langchain,
};

/** A format by name, or a reader of your own. */
export type FormatSource = keyof typeof FORMATS | HistoryFormat;

/** The format that was asked for, or else the one whose marks the messages bear. */
export function findFormat(messages: readonly unknown[], format?: FormatSource): HistoryFormat {
  if (!Array.isArray(messages)) throw new TypeError("`messages` must be an array.");
  if (typeof format === "object") return format;
  if (format !== undefined && !Object.hasOwn(FORMATS, format)) {
    throw new RangeError(`\`format\` must be one of ${Object.keys(FORMATS).join(", ")}.`);
  }
  return FORMATS[format ?? detect(messages)];
}

function detect(messages: readonly unknown[]): keyof typeof FORMATS {
  const items = messages.map(asObject);
  if (items.some(({ type }) => type === "human" || type === "ai" || type === "tool")) return "langchain";
  if (items.some(({ callId }) => callId !== undefined)) return "openai-agents";
  if (items.some(({ type }) => type !== undefined)) return "openai-responses";

  const blocks = new Set(items.flatMap(({ content }) => asObjects(content).map(({ type }) => type)));
  if (["tool-call", "tool-result", "reasoning"].some((type) => blocks.has(type))) return "ai-sdk";
  if (["tool_use", "tool_result", "thinking", "redacted_thinking"].some((type) => blocks.has(type)))
    return "anthropic";
  // With only text in it, every format reads the same.
  return "openai-chat";
}
