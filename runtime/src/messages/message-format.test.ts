import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  anthropic,
  canonicalJson,
  composeIntent,
  declareIntent,
  deriveConversationId,
  expandDefinition,
  findCalls,
  findToolUse,
  groupMessages,
  isKeeplineExpand,
  openaiChat,
  openaiResponses,
  replaceResults,
  takeIntent,
} from "./index.ts";

const user = (content) => ({ role: "user", content });

/** A reply with private reasoning, some words and calls of `read`. */
const replies = {
  anthropic: (text, ids, input = {}) => [
    {
      role: "assistant",
      content: [
        { type: "thinking", thinking: "private", signature: "s" },
        { type: "text", text },
        ...ids.map((id) => ({ type: "tool_use", id, name: "read", input })),
      ],
    },
  ],
  "openai-chat": (content, ids, input = {}) => [
    {
      role: "assistant",
      content,
      reasoning_content: "private",
      tool_calls: ids.map((id) => ({ id, function: { name: "read", arguments: JSON.stringify(input) } })),
    },
  ],
  "openai-responses": (text, ids, input = {}) => [
    { type: "reasoning", id: "rs_1", content: [{ type: "reasoning_text", text: "private" }] },
    { type: "message", role: "assistant", content: [{ type: "output_text", text }] },
    ...ids.map((call_id) => ({
      type: "function_call",
      call_id,
      name: "read",
      arguments: JSON.stringify(input),
    })),
  ],
};

describe.each([anthropic, openaiChat, openaiResponses])("$name", (format) => {
  const reply = replies[format.name];
  const answer = (callId, content) => format.resultMessages([{ callId, content }]);

  test("finds the same calls from any index as in the whole history", () => {
    const words = fc.constantFrom("", "One.", "Two.", "<system-reminder>Late.</system-reminder>");
    const step = fc
      .tuple(words, fc.nat(4))
      .map(
        ([text, kind]) =>
          [
            [user(text)],
            [{ role: "system", content: text }],
            reply(text, []),
            reply(text, ["a", "b"]),
            answer("a", text),
          ][kind],
      );
    const isSame = fc.property(fc.array(step), fc.nat(20), (steps, index) => {
      const [messages, from] = [steps.flat(), Math.min(index, steps.flat().length)];
      const all = findToolUse(format, messages).calls;
      expect(findCalls(format, messages, from)).toEqual(
        all.filter(({ messageIndex }) => messageIndex >= from),
      );
    });
    fc.assert(isSame, { seed: 1, numRuns: 300 });
  });

  test("reads any JSON as a history, and replaces exactly the texts that it found", () => {
    const keys = ["role", "type", "content", "output", "text", "tool_calls", "call_id", "stdout"];
    const word = fc.constantFrom(
      "user",
      "assistant",
      "tool",
      "text",
      "tool_use",
      "tool_result",
      "function_call",
      "function_call_output",
      "shell_call_output",
      null,
      1,
    );
    const shaped = (value) => fc.record(Object.fromEntries(keys.map((key) => [key, value])));
    const block = shaped(fc.oneof(word, fc.constant([{ type: "text", text: "old" }, null])));
    const value = fc.oneof(word, block, shaped(fc.oneof(word, fc.array(block, { maxLength: 2 }))));
    const isReplaced = fc.property(fc.array(value, { minLength: 5 }), (messages) => {
      const { results } = findToolUse(format, messages);
      const edited = replaceResults(
        messages,
        results.map((result) => [result, "new"]),
      );
      expect(findToolUse(format, edited).results.map(({ text }) => text)).toEqual(results.map(() => "new"));
      expect(groupMessages(format, messages).flatMap(({ readings }) => readings)).toHaveLength(
        messages.length,
      );
    });
    fc.assert(isReplaced, { seed: 1, numRuns: 60 });
  });

  test("pairs each result with the latest call of its id, and gives that call's intent", () => {
    const { results } = findToolUse(format, [
      user("Why did it fail?"),
      ...reply("First the log.", ["call_0"]),
      ...answer("call_0", "one"),
      user("And the cost?"),
      ...reply("Now the bill.", ["call_0"], { intent: "the total" }),
      ...answer("call_0", "two"),
    ]);
    expect(results).toMatchObject([
      { text: "one", isNew: false, call: { name: "read", intent: "Why did it fail?\n\nFirst the log." } },
      { text: "two", isNew: true, call: { intent: "And the cost?\n\nNow the bill.\nthe total" } },
    ]);
  });

  test("replaces only a result's text, and changes nothing in place", () => {
    const [image, unknown] = [
      { type: "image", data: "QUJD" },
      { type: "future", text: "kept" },
    ];
    const history = (text) => [
      user("Hi"),
      ...reply("Ok.", ["a"]),
      ...answer("a", [image, { type: "text", text, mark: 1 }, unknown]),
    ];
    const messages = history("long");
    const edited = replaceResults(
      messages,
      findToolUse(format, messages).results.map((result) => [result, "short"]),
    );
    expect([messages, edited]).toEqual([history("long"), history("short")]);
    expect(edited[1]).toBe(messages[1]);
  });

  test("keeps a reply, its parallel calls and their results in one group, without private reasoning", () => {
    const turn = [
      ...reply("Three files.", ["a", "b", "c"]),
      ...format.resultMessages(["a", "b", "c"].map((callId) => ({ callId, content: "ok" }))),
    ];
    const groups = groupMessages(format, [
      { role: "system", content: "Be brief." },
      user("Go"),
      ...turn,
      ...reply("Done.", []),
    ]);
    expect(groups.map(({ role, start }) => [role, start])).toEqual([
      ["system", 0],
      ["user", 1],
      ["assistant", 2],
      ["assistant", 2 + turn.length],
    ]);
    expect(JSON.stringify(groups)).not.toContain("private");
  });

  test("names a conversation by its opening and first call, whatever follows", async () => {
    const opening = (id) => [user("Go"), ...reply("Ok.", [id])];
    const id = await deriveConversationId(format, opening("a"));
    expect(
      await deriveConversationId(format, [
        { role: "system", content: "Today" },
        ...opening("a"),
        ...opening("b"),
      ]),
    ).toBe(id);
    expect(await deriveConversationId(format, opening("b"))).not.toBe(id);
  });

  test("adds intent as strictness demands, and never twice", () => {
    const parameters = { type: "object", properties: {}, required: [], additionalProperties: false };
    const declare = (strict) =>
      declareIntent(format, format.defineTool({ name: "read", description: "", parameters, strict }));
    expect(format.readTool(declare(false)).parameters).toMatchObject({
      required: [],
      properties: { intent: { type: "string" } },
    });
    const strict = declare(true);
    const type = format === anthropic ? "string" : ["string", "null"];
    expect(format.readTool(strict).parameters).toMatchObject({
      required: ["intent"],
      properties: { intent: { type } },
    });
    expect(declareIntent(format, strict)).toBe(strict);
  });

  test("knows its own expand in either form", () => {
    const strict = format.readTool(expandDefinition(format, { strict: true }));
    expect([strict, format.readTool(expandDefinition(format))].map(isKeeplineExpand)).toEqual([true, true]);
    expect(strict.parameters.required).toEqual(
      format === anthropic ? ["ref"] : Object.keys(strict.parameters.properties),
    );
  });

  test("reads malformed messages as empty", () => {
    expect(
      findToolUse(format, [
        null,
        7,
        [],
        { role: "user", content: [null, { type: "text" }] },
        { tool_calls: 1 },
      ]),
    ).toEqual({ calls: [], results: [], request: "" });
  });
});

test("keeps an approval, and whatever stands between a call and its result, in the call's group", () => {
  const messages = [
    ...replies["openai-responses"]("Ok.", ["a"]),
    { type: "mcp_approval_request", id: "ask" },
    { type: "mcp_approval_response", approval_request_id: "ask", approve: true },
    user("Hurry up"),
    { type: "function_call_output", call_id: "a", output: "ok" },
    { type: "mcp_call", approval_request_id: "ask", output: "ok" },
  ];
  expect(groupMessages(openaiResponses, messages)).toMatchObject([{ start: 0, end: messages.length }]);
});

test("finds both streams of a shell call's output", () => {
  const { results } = findToolUse(openaiResponses, [
    { type: "shell_call", call_id: "a", action: { commands: ["make"] } },
    { type: "shell_call_output", call_id: "a", output: [{ stdout: "out", stderr: "err", outcome: {} }] },
  ]);
  expect(results).toMatchObject([{ text: "out", call: { name: "shell" } }, { text: "err" }]);
});

test("drops signed thinking, and a message that had nothing else", () => {
  const messages = [
    ...replies.anthropic("Ok.", []),
    { role: "assistant", content: [{ type: "redacted_thinking", data: "x" }] },
  ];
  expect(anthropic.dropThinking(messages)).toEqual([
    { role: "assistant", content: [{ type: "text", text: "Ok." }] },
  ]);
});

test("reads usage into counts that do not overlap", () => {
  const counts = { inputTokens: 10, cacheReadTokens: 70, cacheWriteTokens: 20, outputTokens: 5 };
  const details = { cached_tokens: 70, cache_write_tokens: 20 };
  const iterations = [
    { type: "compaction", input_tokens: 6, output_tokens: 2 },
    { type: "message", input_tokens: 4 },
  ];
  expect([
    anthropic.readUsage({
      usage: {
        input_tokens: 4,
        cache_read_input_tokens: 70,
        cache_creation_input_tokens: 20,
        output_tokens: 3,
        iterations,
      },
    }),
    openaiChat.readUsage({
      usage: { prompt_tokens: 100, prompt_tokens_details: details, completion_tokens: 5 },
    }),
    openaiResponses.readUsage({
      usage: { input_tokens: 100, input_tokens_details: details, output_tokens: 5 },
    }),
  ]).toEqual([counts, counts, counts]);
});

test("bounds an intent without splitting a character, and leaves out a harness's notices", () => {
  const intent = composeIntent(
    `<system-reminder>Noise</system-reminder>Start${"🚚".repeat(9000)}?`,
    `${"🚚".repeat(9000)}End`,
  );
  expect(intent).toMatch(/^Start.*\?\n\n.*End$/s);
  expect([intent.length < 2100, intent.isWellFormed()]).toEqual([true, true]);
});

test("takes intent out of arguments, and leaves others as they came", () => {
  expect(takeIntent('{"path":"a","intent":"why"}')).toEqual({ intent: "why", args: { path: "a" } });
  expect(takeIntent({ path: "a", intent: null })).toEqual({ args: { path: "a" } });
  expect(takeIntent('{"id":1.10}')).toEqual({ args: '{"id":1.10}' });
});

test("gives one canonical form whatever the key order and cache markers", () => {
  const marked = {
    content: [{ cache_control: { type: "ephemeral" }, type: "text", text: "Hi" }],
    role: "user",
  };
  expect(canonicalJson([marked])).toBe(canonicalJson([user("Hi")]));
  expect(canonicalJson([user("Ho")])).not.toBe(canonicalJson([user("Hi")]));
});
