import { dropBlocks } from "./drop-blocks.ts";
import { asCount, asObject, asObjects, asString, isObject, type JsonObject } from "./json.ts";
import type { MessageFormat, ResultReading, ToolCall } from "./message-format.ts";
import { textParts, visibleText } from "./text-parts.ts";

const isThinking = ({ type }: JsonObject) => type === "thinking" || type === "redacted_thinking";

/** Anthropic's Messages API. */
export const anthropic: MessageFormat = {
  name: "anthropic",
  strictNeedsNullable: false,

  readMessage(message) {
    const { role, content } = asObject(message);
    const calls: ToolCall[] = [];
    const results: ResultReading[] = [];
    for (const [index, block] of asObjects(content).entries()) {
      if (block.type === "tool_use") {
        const fromCode = (asObject(block.caller).type ?? "direct") !== "direct";
        calls.push({ id: asString(block.id), name: asString(block.name), args: block.input, fromCode });
      } else if (block.type === "tool_result") {
        const parts = textParts(block.content, ["content", index, "content"]);
        results.push({ callId: asString(block.tool_use_id), parts, isError: block.is_error === true });
      }
    }
    const userRole = results.length > 0 ? "tool" : "user";
    return {
      role: role === "assistant" || role === "system" ? role : userRole,
      text: visibleText(content),
      calls,
      results,
    };
  },

  replyMessages: (response) => [{ role: "assistant", content: asObject(response).content }],

  resultMessages(answers) {
    const content = answers.map(({ callId, content, isError }) => ({
      type: "tool_result",
      tool_use_id: callId,
      content,
      ...(isError && { is_error: true }),
    }));
    return content.length > 0 ? [{ role: "user", content }] : [];
  },

  readUsage(response) {
    const { usage } = asObject(response);
    if (!isObject(usage)) return undefined;
    // The provider's own compaction is billed too, and only `iterations` lists it.
    const billed = [usage, ...asObjects(usage.iterations).filter(({ type }) => type === "compaction")];
    const total = (field: string) => billed.reduce((sum, part) => sum + asCount(part[field]), 0);
    return {
      inputTokens: total("input_tokens"),
      cacheReadTokens: total("cache_read_input_tokens"),
      cacheWriteTokens: total("cache_creation_input_tokens"),
      outputTokens: total("output_tokens"),
    };
  },

  readTool(tool) {
    const { name, input_schema, strict } = asObject(tool);
    return {
      name: asString(name),
      parameters: asObject(input_schema),
      parametersPath: ["input_schema"],
      strict: strict === true,
    };
  },

  defineTool: ({ name, description, parameters, strict }) => ({
    name,
    description,
    input_schema: parameters,
    ...(strict && { strict }),
  }),

  dropThinking: (messages) => dropBlocks(messages, isThinking),
};
