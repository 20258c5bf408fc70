import Anthropic from "@anthropic-ai/sdk";
import OpenAI from "openai";
import { afterAll, beforeEach, expect, test } from "vitest";
import { startMockProvider } from "./start-mock-provider.ts";

const provider = await startMockProvider();
const anthropic = new Anthropic({ baseURL: provider.anthropicUrl, apiKey: "test", maxRetries: 0 });
const openai = new OpenAI({ baseURL: provider.openaiUrl, apiKey: "test", maxRetries: 0 });
const turn = {
  thinking: "A log would tell.",
  text: "Let me read the log.",
  calls: [{ name: "read", args: { path: "a.log" }, id: "c1" }],
};
const user = { role: "user", content: "Why did it fail?" } as const;

beforeEach(() => provider.reset());
afterAll(() => provider.close());

test("binds Anthropic's thinking to its prefix and counts cache reads", async () => {
  const request = { model: "m", max_tokens: 9, cache_control: { type: "ephemeral" } } as const;
  provider.script(turn);
  const reply = await anthropic.messages.stream({ ...request, messages: [user] }).finalMessage();
  expect(reply.content.map(({ type }) => type)).toEqual(["thinking", "text", "tool_use"]);

  const asked = [user, { role: "assistant", content: reply.content }];
  const messages = [
    ...asked,
    { role: "user", content: [{ type: "tool_result", tool_use_id: "c1", content: "ok" }] },
  ];
  await expect(anthropic.messages.create({ ...request, messages: asked })).rejects.toThrow("one tool_result");
  await expect(anthropic.messages.create({ ...request, messages, system: "New" })).rejects.toThrow(
    "different conversation",
  );
  const { usage } = await anthropic.messages.create({ ...request, messages });
  expect(usage.cache_read_input_tokens).toBe(reply.usage.cache_creation_input_tokens);
});

test("refuses a Chat request that rewrites a result", async () => {
  provider.script(turn);
  const { message } = (
    await openai.chat.completions.stream({ model: "m", messages: [user] }).finalChatCompletion()
  ).choices[0];
  const history = (content) => [user, message, { role: "tool", tool_call_id: "c1", content }];
  const next = [{ role: "assistant", content: "Done." }, user];
  await openai.chat.completions.create({ model: "m", messages: history("first") });

  await expect(
    openai.chat.completions.create({ model: "m", messages: [...history("other"), ...next] }),
  ).rejects.toThrow("prefix");
  await openai.chat.completions.create({ model: "m", messages: [...history("first"), ...next] });
  expect(provider.requests.at(-1).results).toEqual([{ callId: "c1", text: "first" }]);
});

test("holds a Responses conversation and wants calls with their reasoning", async () => {
  provider.script(turn);
  const reply = await openai.responses.stream({ model: "m", input: [user] }).finalResponse();
  const output = { type: "function_call_output", call_id: "c1", output: "ok" } as const;

  await expect(
    openai.responses.create({ model: "m", input: [user, reply.output[2], output] }),
  ).rejects.toThrow("reasoning");
  await expect(
    openai.responses.create({ model: "m", previous_response_id: reply.id, input: "Go on" }),
  ).rejects.toThrow("No tool output");
  const next = await openai.responses.create({ model: "m", previous_response_id: reply.id, input: [output] });
  expect(next.output_text).toBe("Done.");
});

test("refuses a strict OpenAI tool with an optional property", async () => {
  const parameters = { type: "object", properties: { a: { type: "string" } }, additionalProperties: false };
  const tools = [{ type: "function", name: "read", parameters, strict: true }];
  await expect(openai.responses.create({ model: "m", input: "Hi", tools })).rejects.toThrow("must require a");
});
