import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { REF_PATTERN } from "@keepline/core/protocol";
import { type MockProvider, sampleOutput, startMockProvider } from "@keepline/testing";
import { Agent, MCPServerStdio, RunContext, Runner, tool } from "@openai/agents-core";
import { OpenAIProvider } from "@openai/agents-openai";
import OpenAI from "openai";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { Keepline } from "../../local/index.ts";
import { withKeepline } from "./index.ts";

const log = sampleOutput("log", 20_000);

function invoke(output, toolFields = {}, agentFields = {}) {
  const parameters = { type: "object", properties: {}, required: [], additionalProperties: false };
  const tools = [
    tool({ name: "read", description: "Reads.", parameters, execute: () => output, ...toolFields }),
  ];
  const agent = withKeepline(new Keepline(), new Agent({ name: "triage", tools, ...agentFields }));
  const toolCall = { type: "function_call", callId: "a", name: "read", arguments: "{}" };
  return agent.tools[0].invoke(new RunContext(), "{}", { toolCall });
}

it("shrinks a lone text item, and leaves a lone image alone", async () => {
  const image = { type: "image", image: `data:image/png;base64,${"A".repeat(20_000)}` };
  expect(await invoke({ type: "text", text: log })).toEqual({
    type: "text",
    text: expect.stringMatching(REF_PATTERN),
  });
  expect(await invoke(image)).toBe(image);
});

it.each([
  [
    "an output schema",
    { outputSchema: { type: "object", properties: {}, required: [], additionalProperties: false } },
    {},
  ],
  [
    "a guardrail",
    { outputGuardrails: [{ name: "secrets", run: async () => ({ behavior: { type: "allow" } }) }] },
    {},
  ],
  ["the final output", {}, { toolUseBehavior: { stopAtToolNames: ["read"] } }],
])("returns the output itself where %s reads it", async (_reader, toolFields, agentFields) => {
  const output = { log };
  expect(await invoke(output, toolFields, agentFields)).toBe(output);
});

it("changes neither the given agent nor an agent that serves as its tool", () => {
  const nested = new Agent({ name: "nested" }).asTool({ toolName: "ask", toolDescription: "Asks." });
  const agent = new Agent({ name: "triage", tools: [nested] });
  expect(withKeepline(new Keepline(), agent).tools[0]).toBe(nested);
  expect(agent.tools).toEqual([nested]);
});

describe("with an MCP server", () => {
  const folder = mkdtempSync(join(tmpdir(), "keepline-agents-"));
  const path = join(folder, "build.log");
  const program = createRequire(import.meta.url).resolve(
    "@modelcontextprotocol/server-filesystem/dist/index.js",
  );
  const server = new MCPServerStdio({
    name: "files",
    command: process.execPath,
    args: [program, folder],
    clientSessionTimeoutSeconds: 60,
  });
  const agent = (options = {}) =>
    withKeepline(
      new Keepline(),
      new Agent({ name: "triage", model: "mock-model", mcpServers: [server] }),
      options,
    );
  let provider: MockProvider;
  beforeAll(async () => {
    writeFileSync(path, log);
    [provider] = await Promise.all([startMockProvider(), server.connect()]);
  });
  afterAll(async () => {
    await Promise.all([provider.close(), server.close()]);
    rmSync(folder, { recursive: true });
  });

  it.each([false, true])(
    "shrinks its results and expands them, with useStructuredContent %s",
    async (structured) => {
      server.useStructuredContent = structured;
      const calls = vi.spyOn(server, structured ? "callToolResult" : "callTool");
      provider.reset();
      provider.script(
        { calls: [{ name: "read_text_file", args: { path, intent: "request=77" } }] },
        ({ results }) => ({
          calls: [
            { name: "expand", args: { ref: REF_PATTERN.exec(results[0].text)[0], pattern: "request=123 " } },
          ],
        }),
      );
      const modelProvider = new OpenAIProvider({
        openAIClient: new OpenAI({ baseURL: provider.openaiUrl, apiKey: "test" }),
      });
      await new Runner({ modelProvider, tracingDisabled: true }).run(
        agent({ intentArgument: true }),
        "Was it slow?",
      );

      const [view, expansion] = provider.requests[2].results.map(({ text }) => text);
      expect(view).toContain("request=77 ");
      expect(view.length).toBeLessThan(log.length / 2);
      expect(expansion).toContain("request=123 ");
      expect(calls.mock.lastCall.slice(0, 2)).toEqual(["read_text_file", { path }]);
    },
  );

  it("refuses a server that has an expand of its own", async () => {
    vi.spyOn(server, "listTools").mockResolvedValueOnce([
      { name: "expand", inputSchema: { type: "object" } },
    ]);
    await expect(agent().getAllTools(new RunContext())).rejects.toThrow('a tool named "expand"');
  });
});
