import { REF_PATTERN } from "@keepline/core/protocol";
import { sampleOutput } from "@keepline/testing";
import { Agent, RunContext, tool } from "@openai/agents-core";
import { expect, it } from "vitest";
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
