import { REF_PATTERN } from "@keepline/core/protocol";
import { sampleOutput } from "@keepline/testing";
import { generateText, jsonSchema, simulateReadableStream, streamText, ToolLoopAgent, tool } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { expect, it } from "vitest";
import { Keepline, memoryStore } from "../../local/index.ts";
import { withKeepline } from "./index.ts";

const log = sampleOutput("log", 20_000);
const ending = { usage: { inputTokens: {}, outputTokens: {} }, finishReason: { unified: "stop" } };
const question = { role: "user", content: "What failed?" };
const history = (output = { type: "text", value: log }) => [
  question,
  { role: "assistant", content: [{ type: "tool-call", toolCallId: "a", toolName: "read", input: {} }] },
  { role: "tool", content: [{ type: "tool-result", toolCallId: "a", toolName: "read", output }] },
];
const resultIn = ({ prompt }) => prompt[2].content[0].output.value;

/** Makes one request, and returns what the model read for the result and what the application saves of the reply. */
async function ask(messages, { keepline = new Keepline(), ...settings } = {}) {
  const model = new MockLanguageModelV3({
    doGenerate: { ...ending, content: [{ type: "text", text: "Done." }] },
  });
  const { response } = await generateText({
    ...withKeepline(keepline, { model, tools: {} }),
    messages,
    ...settings,
  });
  return { seen: resultIn(model.doGenerateCalls[0]), reply: response.messages[0] };
}
const plainReply = { role: "assistant", content: "Done." };

it("leaves alone a result that the model read before Keepline was added", async () => {
  expect((await ask([...history(), plainReply, question])).seen).toBe(log);
});

it("replays from the client's record where the application dropped the metadata", async () => {
  const store = memoryStore();
  const { seen } = await ask(history(), { keepline: new Keepline({ store }) });
  expect(seen).toMatch(REF_PATTERN);
  expect((await ask([...history(), plainReply, question], { keepline: new Keepline({ store }) })).seen).toBe(
    seen,
  );
});

it("keeps a view when a database reorders keys, and drops it when the application edits the result", async () => {
  const { seen, reply } = await ask(history({ type: "json", value: { log, code: 1 } }));
  const resumed = async (value) => (await ask([...history({ type: "json", value }), reply, question])).seen;
  expect(seen).toMatch(REF_PATTERN);
  expect(await resumed({ code: 1, log })).toBe(seen);
  expect(await resumed({ log: "redacted", code: 1 })).toEqual({ log: "redacted", code: 1 });
});

it("cuts nothing while the model cannot call expand", async () => {
  expect((await ask(history(), { toolChoice: "none" })).seen).toBe(log);
  expect((await ask(history(), { activeTools: [] })).seen).toBe(log);
});

it("keeps a provider's own metadata on a streamed text", async () => {
  const signed = { google: { thoughtSignature: "signed" } };
  const chunks = [
    { type: "text-start", id: "t" },
    { type: "text-delta", id: "t", delta: "Done." },
    { type: "text-end", id: "t", providerMetadata: signed },
    { type: "finish", ...ending },
  ];
  const model = new MockLanguageModelV3({ doStream: { stream: simulateReadableStream({ chunks }) } });
  const { messages } = await streamText({
    ...withKeepline(new Keepline(), { model, tools: {} }),
    messages: history(),
  }).response;

  expect(messages[0].content[0].providerOptions).toMatchObject(signed);
  expect((await ask([...history(), ...messages, question])).seen).toBe(resultIn(model.doStreamCalls[0]));
});

it("gives the application the raw output, also of a tool that yields", async () => {
  const read = tool({
    inputSchema: jsonSchema({ type: "object" }),
    async *execute() {
      yield "Reading…";
      yield log;
    },
  });
  const replies = [
    { type: "tool-call", toolCallId: "a", toolName: "read", input: "{}" },
    { type: "text", text: "Done." },
  ];
  const model = new MockLanguageModelV3({
    doGenerate: async () => ({ ...ending, content: [replies.shift()] }),
  });
  const agent = new ToolLoopAgent(withKeepline(new Keepline(), { model, tools: { read } }));
  const { steps } = await agent.generate({ messages: [question] });

  expect(steps[0].toolResults[0].output).toBe(log);
  expect(resultIn(model.doGenerateCalls[1])).toMatch(REF_PATTERN);
});
