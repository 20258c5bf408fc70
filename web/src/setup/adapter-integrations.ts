import type { Integration } from "./integration.ts";
import { QUESTION, sdkSnippets } from "./sdk-snippets.ts";

const summary = "A small agent with one tool. Keepline shrinks its result and adds `expand`.";
const withAnthropic = {
  summary,
  run: "Save the program, set `ANTHROPIC_API_KEY` and run `node first-call.mjs`.",
};
const withOpenai = { summary, run: "Save the program, set `OPENAI_API_KEY` and run `node first-call.mjs`." };

const TOOL = `name: "run_tests", description: "Runs the tests"`;

export const adapters: Integration[] = [
  {
    id: "ai",
    label: "Vercel AI SDK",
    ...withAnthropic,
    snippets: sdkSnippets({
      packages: ["ai@6", "@ai-sdk/anthropic@3", "zod"],
      imports: `import { withKeepline } from "@keepline/sdk/ai";
import { anthropic } from "@ai-sdk/anthropic";
import { generateText, stepCountIs } from "ai";
import { z } from "zod";`,
      body: `const model = anthropic("claude-sonnet-4-5");
const tools = { run_tests: { inputSchema: z.object({}), execute: async () => log } };

const { text } = await generateText({
  ...withKeepline(keepline, { model, tools }),
  prompt: "${QUESTION}",
  stopWhen: stepCountIs(10),
});
console.log(text);`,
    }),
  },
  {
    id: "anthropic",
    label: "Anthropic",
    ...withAnthropic,
    snippets: sdkSnippets({
      packages: ["@anthropic-ai/sdk"],
      imports: `import { createToolbox } from "@keepline/sdk/anthropic";
import Anthropic from "@anthropic-ai/sdk";`,
      body: `const anthropic = new Anthropic();
const toolbox = createToolbox(keepline, [
  { ${TOOL}, input_schema: { type: "object" }, run: () => log },
]);
const messages = [{ role: "user", content: "${QUESTION}" }];

let response, results;
do {
  response = await anthropic.messages.create({
    model: "claude-sonnet-4-5", max_tokens: 1024, messages, tools: toolbox.definitions,
  });
  results = await toolbox.run(response, messages);
  messages.push({ role: "assistant", content: response.content }, ...results);
} while (results.length > 0);
console.log(response.content);`,
    }),
  },
  {
    id: "openai-chat",
    label: "OpenAI Chat",
    ...withOpenai,
    snippets: sdkSnippets({
      packages: ["openai@6"],
      imports: `import { createToolbox } from "@keepline/sdk/openai-chat";
import OpenAI from "openai";`,
      body: `const openai = new OpenAI();
const toolbox = createToolbox(keepline, [
  { type: "function", function: { ${TOOL} }, run: () => log },
]);
const messages = [{ role: "user", content: "${QUESTION}" }];

let response, results;
do {
  response = await openai.chat.completions.create({ model: "gpt-5", messages, tools: toolbox.definitions });
  results = await toolbox.run(response, messages);
  messages.push(response.choices[0].message, ...results);
} while (results.length > 0);
console.log(response.choices[0].message.content);`,
    }),
  },
  {
    id: "openai-responses",
    label: "OpenAI Responses",
    ...withOpenai,
    snippets: sdkSnippets({
      packages: ["openai@6"],
      imports: `import { createToolbox } from "@keepline/sdk/openai-responses";
import OpenAI from "openai";`,
      body: `const openai = new OpenAI();
const parameters = { type: "object", properties: {} };
const toolbox = createToolbox(keepline, [
  { type: "function", ${TOOL}, parameters, strict: false, run: () => log },
]);
const input = [{ role: "user", content: "${QUESTION}" }];

let response, results;
do {
  response = await openai.responses.create({ model: "gpt-5", input, tools: toolbox.definitions });
  results = await toolbox.run(response, input);
  input.push(...response.output, ...results);
} while (results.length > 0);
console.log(response.output_text);`,
    }),
  },
  {
    id: "openai-agents",
    label: "OpenAI Agents",
    ...withOpenai,
    snippets: sdkSnippets({
      packages: ["@openai/agents", "zod"],
      imports: `import { withKeepline } from "@keepline/sdk/openai-agents";
import { Agent, run, tool } from "@openai/agents";
import { z } from "zod";`,
      body: `const runTests = tool({ ${TOOL}, parameters: z.object({}), execute: () => log });
const agent = new Agent({ name: "Build doctor", model: "gpt-5", tools: [runTests] });

const result = await run(withKeepline(keepline, agent), "${QUESTION}");
console.log(result.finalOutput);`,
    }),
  },
  {
    id: "langchain",
    label: "LangChain",
    ...withAnthropic,
    snippets: sdkSnippets({
      packages: ["langchain", "@langchain/core", "@langchain/anthropic", "zod"],
      imports: `import { keeplineMiddleware } from "@keepline/sdk/langchain";
import { ChatAnthropic } from "@langchain/anthropic";
import { createAgent, tool } from "langchain";
import { z } from "zod";`,
      body: `const agent = createAgent({
  model: new ChatAnthropic({ model: "claude-sonnet-4-5" }),
  tools: [tool(() => log, { ${TOOL}, schema: z.object({}) })],
  middleware: [keeplineMiddleware(keepline)],
});

const { messages } = await agent.invoke({ messages: "${QUESTION}" });
console.log(messages.at(-1).text);`,
    }),
  },
];
