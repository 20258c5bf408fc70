import { REF_PATTERN } from "@keepline/core/protocol";
import { sampleOutput } from "@keepline/testing";
import { Command, interrupt, MemorySaver } from "@langchain/langgraph";
import { createAgent, createMiddleware, FakeToolCallingModel, ToolMessage, tool } from "langchain";
import { expect, it } from "vitest";
import { Keepline } from "../../local/index.ts";
import { keeplineMiddleware } from "./index.ts";

const log = sampleOutput("log", 20_000);

function runAgent(run, { middleware = [], ...toolFields } = {}) {
  const agent = createAgent({
    model: new FakeToolCallingModel({ toolCalls: [[{ id: "a", name: "read", args: {} }], []] }),
    tools: [tool(run, { name: "read", description: "Reads.", schema: { type: "object" }, ...toolFields })],
    middleware: [keeplineMiddleware(new Keepline()), ...middleware],
    checkpointer: new MemorySaver(),
  });
  return agent.invoke(
    { messages: [{ role: "user", content: "What failed?" }] },
    { configurable: { thread_id: "thread" } },
  );
}

it("shrinks the result inside a command, and keeps its artifact", async () => {
  const messages = [new ToolMessage({ content: log, tool_call_id: "a", artifact: { rows: 1 } })];
  const result = await runAgent(() => new Command({ update: { messages } }));
  expect(result.messages[2]).toMatchObject({
    content: expect.stringMatching(REF_PATTERN),
    artifact: { rows: 1 },
  });
});

it("passes whole a result that is the agent's answer", async () => {
  expect((await runAgent(() => log, { returnDirect: true })).messages.at(-1).content).toBe(log);
});

it("lets a tool interrupt the run", async () => {
  expect((await runAgent(() => interrupt("May I?"))).__interrupt__).toMatchObject([{ value: "May I?" }]);
});

it("lets another middleware's error end the run", async () => {
  const guard = createMiddleware({ name: "Guard", wrapToolCall: () => Promise.reject(new Error("refused")) });
  await expect(runAgent(() => log, { middleware: [guard] })).rejects.toThrow("refused");
});

it("refuses a tool of the application's that is named expand", async () => {
  await expect(runAgent(() => log, { name: "expand" })).rejects.toThrow("another name");
});
