import { checkFunctions } from "./check-tools.ts";
import { type Dialect, type Json, joinText, type MockUsage, pieces, refuseUnless } from "./dialect.ts";

export const openaiError = (message: string) => ({
  error: { message, type: "invalid_request_error", param: null, code: null },
});

export function openaiUsage(usage: MockUsage, inputName: string, outputName: string): Json {
  const input = usage.inputTokens + usage.cacheReadTokens + usage.cacheWriteTokens;
  return {
    [inputName]: input,
    [`${inputName}_details`]: {
      cached_tokens: usage.cacheReadTokens,
      cache_write_tokens: usage.cacheWriteTokens,
    },
    [outputName]: usage.outputTokens,
    [`${outputName}_details`]: { reasoning_tokens: 0 },
    total_tokens: input + usage.outputTokens,
  };
}

export const chatDialect: Dialect = {
  api: "openai-chat",

  readPrompt(body) {
    refuseUnless(
      Array.isArray(body.messages) && body.messages.length > 0,
      "messages: at least one is required.",
    );
    refuseUnless(body.stream || !body.stream_options, "stream_options is only allowed with stream.");
    return { tools: body.tools ?? [], system: undefined, messages: body.messages };
  },

  check({ tools, messages }) {
    checkFunctions(tools.filter(({ type }) => type === "function").map((tool) => tool.function ?? {}));
    let open = new Set<string>();
    for (const [index, { role, content, tool_calls, tool_call_id }] of messages.entries()) {
      refuseUnless((content ?? tool_calls) !== undefined, `messages.${index}: content is required.`);
      refuseUnless(tool_calls?.length !== 0, `messages.${index}: tool_calls must not be empty.`);
      if (role === "tool") {
        refuseUnless(
          open.delete(tool_call_id),
          `messages.${index}: a tool message must answer a preceding call.`,
        );
      } else {
        refuseUnless(open.size === 0, `messages.${index}: no tool message answers [${[...open]}].`);
        open = new Set(tool_calls?.map((call: Json) => call.id));
      }
    }
    refuseUnless(open.size === 0, `No tool message answers [${[...open]}].`);
  },

  isReply: ({ role }) => role === "assistant",

  results: ({ messages }) =>
    messages
      .filter(({ role }) => role === "tool")
      .map((message) => ({ callId: message.tool_call_id, text: joinText(message.content) })),

  render({ id, model, text, calls, usage }, _prompt, body) {
    const toolCalls = calls.map(({ id, name, args }) => ({
      id,
      type: "function",
      function: { name, arguments: args },
    }));
    const message = {
      role: "assistant",
      content: text ?? null,
      ...(calls.length > 0 && { tool_calls: toolCalls }),
    };
    const finish_reason = calls.length > 0 ? "tool_calls" : "stop";
    const head = { id: `chatcmpl-${id}`, created: 1_800_000_000, model };
    const counts = openaiUsage(usage, "prompt_tokens", "completion_tokens");
    const chunk = (fields: Json) => ({
      data: JSON.stringify({ ...head, object: "chat.completion.chunk", ...fields }),
    });
    const delta = (value: Json, finish_reason: string | null = null) =>
      chunk({ choices: [{ index: 0, delta: value, finish_reason }] });
    return {
      json: JSON.stringify({
        ...head,
        object: "chat.completion",
        choices: [{ index: 0, message, finish_reason }],
        usage: counts,
      }),
      messages: [message],
      events: [
        delta({ role: "assistant", content: text === undefined ? null : "" }),
        ...pieces(text ?? "").map((content) => ({ ...delta({ content }), isText: true })),
        ...calls.flatMap(({ id, name, args }, index) => [
          delta({ tool_calls: [{ index, id, type: "function", function: { name, arguments: "" } }] }),
          ...pieces(args).map((piece) => delta({ tool_calls: [{ index, function: { arguments: piece } }] })),
        ]),
        delta({}, finish_reason),
        ...(body.stream_options?.include_usage ? [chunk({ choices: [], usage: counts })] : []),
        { data: "[DONE]" },
      ],
    };
  },

  errorBody: openaiError,
};
