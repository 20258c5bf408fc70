import { createAnthropic } from "@ai-sdk/anthropic";
import { REF_PATTERN } from "@keepline/core/protocol";
import { sampleOutput, startMockProvider } from "@keepline/testing";
import { ChatAnthropic } from "@langchain/anthropic";
import { Agent, tool as agentsTool, Runner } from "@openai/agents-core";
import { OpenAIResponsesModel } from "@openai/agents-openai";
import { tool as aiTool, generateText, stepCountIs, wrapLanguageModel } from "ai";
import { createAgent, tool as langchainTool } from "langchain";
import OpenAI from "openai";
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { z } from "zod";
import { withKeepline } from "../adapters/ai/index.ts";
import { Keepline, memoryStore } from "../local/index.ts";
import { compact } from "./compact.ts";
import { offload } from "./offload.ts";

const provider = await startMockProvider({ requireStablePrefix: false });
beforeEach(() => provider.reset());
afterAll(() => provider.close());

const parameters = z.object({ day: z.number() });
const read = async ({ day }) => ({
  day,
  log: `${sampleOutput("log", 1500, day)}\nday ${day} ended with code ${700 + day}`,
});
const description = "Reads a day's log";

/** Each runs a real agent to its end, and returns the framework's own history. */
const FRAMEWORKS = {
  async "AI SDK"(messages) {
    const model = createAnthropic({ baseURL: `${provider.anthropicUrl}/v1`, apiKey: "test" })(
      "claude-sonnet-4-5",
    );
    const tools = { read: aiTool({ description, inputSchema: parameters, execute: read }) };
    const { response } = await generateText({
      model,
      tools,
      messages,
      stopWhen: stepCountIs(20),
      maxRetries: 0,
    });
    return [...messages, ...response.messages];
  },
  async LangChain(messages) {
    const model = new ChatAnthropic({
      model: "claude-sonnet-4-5",
      anthropicApiUrl: provider.anthropicUrl,
      apiKey: "test",
      maxRetries: 0,
    });
    const tools = [langchainTool(read, { name: "read", description, schema: parameters })];
    return (await createAgent({ model, tools }).invoke({ messages })).messages;
  },
  async "OpenAI Agents"(messages) {
    const model = new OpenAIResponsesModel(
      new OpenAI({ baseURL: provider.openaiUrl, apiKey: "test", maxRetries: 0 }),
      "test",
    );
    const agent = new Agent({
      name: "test",
      model,
      tools: [agentsTool({ name: "read", description, parameters, execute: read })],
    });
    return (await new Runner({ tracingDisabled: true }).run(agent, messages, { maxTurns: 20 })).history;
  },
};

describe.each(Object.entries(FRAMEWORKS))("%s", (_, run) => {
  const DAYS = [1, 2, 3, 4, 5, 6, 7, 8];
  const store = memoryStore();
  const keepline = new Keepline({ store });

  function history() {
    provider.script(
      ...DAYS.map((day) => ({ thinking: `private ${day}`, calls: [{ name: "read", args: { day } }] })),
    );
    return run([{ role: "user", content: "Read the logs. Never delete them." }]);
  }

  async function resume(messages) {
    await run([...messages, { role: "user", content: "Go on." }]);
    expect(provider.refusals).toEqual([]);
    return provider.requests.at(-1);
  }

  test("goes on after offloading, and expand searches the results", async () => {
    const { messages } = await offload(await history(), { store });
    const refs = (await resume(messages)).results.map(({ text }) => REF_PATTERN.exec(text)[0]);
    expect(refs).toHaveLength(DAYS.length);
    expect(await keepline.expand({ ref: refs[2], pattern: "ended with" })).toContain("code 703");
    expect(JSON.stringify(messages)).not.toContain("code 703");
  });

  test("goes on after compaction, and expand reads the replaced turns", async () => {
    const { messages, status, ref } = await compact(await history(), {
      store,
      budget: 4000,
      keepRecentMessages: 4,
    });
    expect(status).toBe("compacted");
    const { raw, results } = await resume(messages);
    expect(raw).toMatch(/Never delete them.*Keepline summary.*read 1\\nread 2/s);
    expect(results.at(-1).text).toContain("code 708");
    expect(await keepline.expand({ ref, pattern: "day 2 ended" })).toContain("code 702");
    expect(await keepline.expand({ ref })).not.toContain("private");
  });
});

test("compacts the views under the AI SDK's adapter, whose expand reads the replaced turns", async () => {
  const store = memoryStore();
  const results = [];
  const middleware = {
    specificationVersion: "v3",
    async transformParams({ params }) {
      results.push(
        await compact(params.prompt, { budget: 2500, store, checkpoint: results.at(-1)?.checkpoint }),
      );
      return { ...params, prompt: results.at(-1).messages };
    },
  } as const;
  const claude = createAnthropic({ baseURL: `${provider.anthropicUrl}/v1`, apiKey: "test" })(
    "claude-sonnet-4-5",
  );
  const tools = {
    read: aiTool({
      description,
      inputSchema: parameters,
      execute: async ({ day }) => sampleOutput("log", 20_000, day),
    }),
  };
  const days = Array.from({ length: 12 }, (_, day) => ({
    thinking: "private",
    calls: [{ name: "read", args: { day } }],
  }));
  provider.script(...days, () => ({
    calls: [{ name: "expand", args: { ref: results.find(({ ref }) => ref).ref, pattern: "call: read" } }],
  }));

  const keepline = new Keepline({ store, budgets: { read: 300 } });
  const agent = withKeepline(keepline, { model: wrapLanguageModel({ model: claude, middleware }), tools });
  await generateText({ ...agent, prompt: "Read the logs.", stopWhen: stepCountIs(20), maxRetries: 0 });

  expect(provider.requests.at(-1).results.at(-1).text).toContain('call: read {"day":0}');
  expect(new Set(results.map(({ status }) => status))).toEqual(new Set(["fits", "compacted"]));
  for (const [index, { status }] of results.entries())
    if (status === "fits") expect(provider.requests[index].prefixKept).toBe(true);
});
