import { checkTools } from "./check-tools.ts";
import {
  type Dialect,
  type Json,
  joinText,
  namedEvent,
  type Prompt,
  pieces,
  refuseUnless,
  type StreamEvent,
} from "./dialect.ts";
import { digest } from "./prompt-cache.ts";

const blocksOf = (message: Json): Json[] => (Array.isArray(message?.content) ? message.content : []);
const ofType = (message: Json, type: string) => blocksOf(message).filter((block) => block.type === type);
const isThinking = (block: Json) => block.type === "thinking" || block.type === "redacted_thinking";

/** Binds thinking to all before it. Its first part names the thinking before, so that a gap shows. */
function sign({ tools, system, messages }: Prompt, thinking: string): { previous: string; own: string } {
  const bare = messages.map((message) =>
    Array.isArray(message.content)
      ? { ...message, content: message.content.filter((block: Json) => !isThinking(block)) }
      : message,
  );
  const previous = messages.flatMap((message) => ofType(message, "thinking")).at(-1);
  return { previous: previous?.signature.split(".")[1] ?? "", own: digest(tools, system, bare, thinking) };
}

function checkThinking(prompt: Prompt, index: number): void {
  for (const { thinking, signature } of ofType(prompt.messages[index], "thinking")) {
    const { previous, own } = sign({ ...prompt, messages: prompt.messages.slice(0, index) }, thinking);
    const [signedPrevious, signedOwn] = String(signature).split(".");
    refuseUnless(
      own === signedOwn && (previous === "" || previous === signedPrevious),
      `messages.${index}: Invalid signature in thinking block: it is bound to a different conversation.`,
    );
  }
}

function checkPairing(messages: Json[], index: number): void {
  const asked = ofType(messages[index - 1], "tool_use").map((block) => block.id);
  const answered = ofType(messages[index], "tool_result").map((block) => block.tool_use_id);
  refuseUnless(
    digest(asked.toSorted()) === digest(answered.toSorted()),
    `messages.${index}: tool_use ids [${asked}] must each have one tool_result directly after, but found [${answered}].`,
  );
  const resultsLead = blocksOf(messages[index])
    .slice(0, answered.length)
    .every((block) => block.type === "tool_result");
  refuseUnless(resultsLead, `messages.${index}: tool_result blocks must come first.`);
}

function blockEvents(block: Json, index: number, args: string | undefined): StreamEvent[] {
  const delta = (value: Json) => namedEvent({ type: "content_block_delta", index, delta: value });
  let start = block;
  let deltas: StreamEvent[] = [];
  if (block.type === "text") {
    start = { ...block, text: "" };
    deltas = pieces(block.text).map((text) => ({ ...delta({ type: "text_delta", text }), isText: true }));
  } else if (block.type === "thinking") {
    start = { ...block, thinking: "", signature: "" };
    deltas = pieces(block.thinking).map((thinking) => delta({ type: "thinking_delta", thinking }));
    deltas.push(delta({ type: "signature_delta", signature: block.signature }));
  } else if (block.input) {
    start = { ...block, input: {} };
    const json = args ?? JSON.stringify(block.input);
    deltas = pieces(json).map((partial_json) => delta({ type: "input_json_delta", partial_json }));
  }
  return [
    namedEvent({ type: "content_block_start", index, content_block: start }),
    ...deltas,
    namedEvent({ type: "content_block_stop", index }),
  ];
}

export const anthropicDialect: Dialect = {
  api: "anthropic",

  readPrompt(body, held) {
    refuseUnless(
      Array.isArray(body.messages) && body.messages.length > 0,
      "messages: at least one is required.",
    );
    if (body.thread?.type !== "continue")
      return { tools: body.tools ?? [], system: body.system, messages: body.messages };
    const thread = held(body.thread.previous_message_id);
    refuseUnless(thread && !body.tools && !body.system, "A known thread continues without tools or system.");
    return { ...thread, messages: [...thread.messages, ...body.messages] };
  },

  check(prompt) {
    const custom = prompt.tools.filter((tool) => (tool.type ?? "custom") === "custom");
    checkTools(
      custom.map(({ name, input_schema, strict }) => ({ name, schema: input_schema, strict })),
      { maxNameLength: 128, strictRequiresAll: false },
    );
    const optional = custom
      .filter(({ strict }) => strict)
      .flatMap(({ input_schema: { properties, required } }) =>
        Object.keys(properties ?? {}).filter((key) => !required?.includes(key)),
      );
    refuseUnless(optional.length <= 24, "Strict tools may have at most 24 optional parameters.");
    for (const [index, message] of prompt.messages.entries()) {
      refuseUnless(message.content?.length > 0, `messages.${index}: content must not be empty.`);
      checkThinking(prompt, index);
    }
    for (let index = 0; index <= prompt.messages.length; index++) checkPairing(prompt.messages, index);
  },

  isReply: ({ role }) => role === "assistant",

  results: ({ messages }) =>
    messages
      .flatMap((message) => ofType(message, "tool_result"))
      .map((block) => ({ callId: block.tool_use_id, text: joinText(block.content) })),

  render({ id, model, thinking, blocks = [], text, calls, usage }, prompt) {
    const content: Json[] = [...blocks];
    if (thinking !== undefined) {
      const { previous, own } = sign(prompt, thinking);
      content.unshift({ type: "thinking", thinking, signature: `${previous}.${own}` });
    }
    if (text) content.push({ type: "text", text });
    const firstCall = content.length;
    content.push(
      ...calls.map(({ id, name, args }) => ({ type: "tool_use", id, name, input: JSON.parse(args) })),
    );

    const counts = {
      input_tokens: usage.inputTokens,
      cache_read_input_tokens: usage.cacheReadTokens,
      cache_creation_input_tokens: usage.cacheWriteTokens,
      output_tokens: usage.outputTokens,
    };
    const stop = { stop_reason: calls.length > 0 ? "tool_use" : "end_turn", stop_sequence: null };
    const message = {
      id: `msg_${id}`,
      type: "message",
      role: "assistant",
      model,
      content,
      ...stop,
      usage: counts,
    };
    const opening = { ...message, content: [], stop_reason: null, usage: { ...counts, output_tokens: 1 } };
    // Arguments go out as they were written, which parsing and printing would not do for numbers.
    const json = calls.reduce(
      (printed, { args }) =>
        printed.replace(`"input":${JSON.stringify(JSON.parse(args))}`, () => `"input":${args}`),
      JSON.stringify(message),
    );
    return {
      json,
      messages: [{ role: "assistant", content }],
      events: [
        namedEvent({ type: "message_start", message: opening }),
        namedEvent({ type: "ping" }),
        ...content.flatMap((block, index) => blockEvents(block, index, calls[index - firstCall]?.args)),
        namedEvent({ type: "message_delta", delta: stop, usage: { output_tokens: usage.outputTokens } }),
        namedEvent({ type: "message_stop" }),
      ],
    };
  },

  errorBody: (message) => ({ type: "error", error: { type: "invalid_request_error", message } }),
};
