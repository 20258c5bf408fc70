// Each adapter's own work for one new result, after a history of earlier ones. No framework's loop runs.
import type { KeeplineClient } from "@keepline/sdk";
import { withKeepline } from "@keepline/sdk/ai";
import * as anthropic from "@keepline/sdk/anthropic";
import { keeplineMiddleware } from "@keepline/sdk/langchain";
import * as agents from "@keepline/sdk/openai-agents";
import * as chat from "@keepline/sdk/openai-chat";
import * as responses from "@keepline/sdk/openai-responses";
import { Agent, RunContext, tool } from "@openai/agents-core";
import { MockLanguageModelV3 } from "ai/test";
import { AIMessage, HumanMessage, ToolMessage } from "langchain";
import type { Work } from "./compare.ts";
import { INTENT } from "./instant-client.ts";

type Step = (keepline: KeeplineClient, output: string, turns: number) => Work | Promise<Work>;
type Prompt = Parameters<MockLanguageModelV3["doGenerate"]>[0]["prompt"];

const [name, said] = ["read", "I will read the log."];
const question = { role: "user", content: INTENT } as const;
const VIEW_CHARS = 4000;

const repeat = <Message>(turns: number, turn: (id: string) => Message[]) =>
  Array.from({ length: turns }, (_, index) => turn(`old_${index}`)).flat();

/** The responses hold only the fields that a toolbox reads. */
function toolboxStep(
  create: (keepline: KeeplineClient, run: () => string) => { run(response: never, messages: never): unknown },
  reply: (id: string) => object[],
  respond: (reply: object[]) => object,
  answer: (id: string, view: string) => object,
): Step {
  return (keepline, output, turns) => {
    const toolbox = create(keepline, () => output);
    const history = [
      question,
      ...repeat(turns, (id) => [...reply(id), answer(id, output.slice(0, VIEW_CHARS))]),
    ];
    return (round) => toolbox.run(respond(reply(`call_${round}`)) as never, history as never);
  };
}

const langchainStep: Step = (keepline, output, turns) => {
  const { wrapToolCall } = keeplineMiddleware(keepline);
  const reply = (id: string) => new AIMessage({ content: said, tool_calls: [{ id, name, args: {} }] });
  const answer = (id: string, content: string) => new ToolMessage({ tool_call_id: id, content });
  const history = [
    new HumanMessage(INTENT),
    ...repeat(turns, (id) => [reply(id), answer(id, output.slice(0, VIEW_CHARS))]),
  ];
  return (round) => {
    const id = `call_${round}`;
    const request = {
      toolCall: { id, name, args: {} },
      state: { messages: [...history, reply(id)] },
      runtime: {},
    };
    return wrapToolCall?.(request as never, async () => answer(id, output));
  };
};

const agentsStep: Step = (keepline, output, turns) => {
  const parameters = {
    type: "object" as const,
    properties: {},
    required: [],
    additionalProperties: false as const,
  };
  const tools = [tool({ name, description: "Reads.", parameters, execute: () => output })];
  const agent = agents.withKeepline(keepline, new Agent({ name: "triage", tools }));
  const call = (callId: string) => ({ type: "function_call" as const, callId, name, arguments: "{}" });
  const answer = {
    type: "function_call_result",
    name,
    status: "completed",
    output: output.slice(0, VIEW_CHARS),
  } as const;
  const context = new RunContext();
  agent.emit("agent_start", context, agent, [
    question,
    ...repeat(turns, (callId) => [call(callId), { ...answer, callId }]),
  ]);
  const [read] = agent.tools;
  return (round) =>
    read?.type === "function" && read.invoke(context, "{}", { toolCall: call(`call_${round}`) });
};

/** This adapter gets every raw result again with each request. */
const aiSdkStep: Step = async (keepline, output, turns) => {
  const count = { total: 1, noCache: 1, cacheRead: 0, cacheWrite: 0, text: 1, reasoning: 0 };
  const bare = new MockLanguageModelV3({
    async doGenerate() {
      bare.doGenerateCalls.length = 0;
      return {
        content: [{ type: "text", text: said }],
        finishReason: { unified: "stop", raw: "stop" },
        usage: { inputTokens: count, outputTokens: count },
        warnings: [],
      };
    },
  });
  const { model } = withKeepline(keepline, { model: bare, tools: {} });
  const tools = [{ type: "function" as const, name: "expand", inputSchema: {} }];
  const prompt: Prompt = [{ role: "user", content: [{ type: "text", text: INTENT }] }];
  const turn = (toolCallId: string): Prompt => [
    { role: "assistant", content: [{ type: "tool-call", toolCallId, toolName: name, input: {} }] },
    {
      role: "tool",
      content: [{ type: "tool-result", toolCallId, toolName: name, output: { type: "text", value: output } }],
    },
  ];
  for (let index = 0; index < turns; index++) {
    prompt.push(...turn(`old_${index}`));
    const [reply] = (await model.doGenerate({ prompt, tools })).content;
    prompt.push({
      role: "assistant",
      content: [{ type: "text", text: said, providerOptions: reply?.providerMetadata }],
    });
  }
  return (round) => model.doGenerate({ prompt: [...prompt, ...turn(`call_${round}`)], tools });
};

export const ADAPTER_STEPS: Record<string, Step> = {
  Anthropic: toolboxStep(
    (keepline, run) => anthropic.createToolbox(keepline, [{ name, input_schema: { type: "object" }, run }]),
    (id) => [
      {
        role: "assistant",
        content: [
          { type: "text", text: said },
          { type: "tool_use", id, name, input: {} },
        ],
      },
    ],
    ([message]) => ({ ...message }),
    (id, content) => ({ role: "user", content: [{ type: "tool_result", tool_use_id: id, content }] }),
  ),
  "OpenAI Chat": toolboxStep(
    (keepline, run) => chat.createToolbox(keepline, [{ type: "function", function: { name }, run }]),
    (id) => [{ role: "assistant", content: said, tool_calls: [{ id, function: { name, arguments: "{}" } }] }],
    ([message]) => ({ choices: [{ message }] }),
    (id, content) => ({ role: "tool", tool_call_id: id, content }),
  ),
  "OpenAI Responses": toolboxStep(
    (keepline, run) =>
      responses.createToolbox(keepline, [{ type: "function", name, parameters: {}, strict: false, run }]),
    (id) => [
      { type: "message", role: "assistant", content: said },
      { type: "function_call", call_id: id, name, arguments: "{}" },
    ],
    (output) => ({ output }),
    (id, output) => ({ type: "function_call_output", call_id: id, output }),
  ),
  LangChain: langchainStep,
  "OpenAI Agents": agentsStep,
  "AI SDK": aiSdkStep,
};
