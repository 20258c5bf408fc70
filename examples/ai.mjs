// npm install ai@6 @ai-sdk/anthropic@3 zod
// KEEPLINE_API_KEY=… ANTHROPIC_API_KEY=… node ai.mjs
import { anthropic } from "@ai-sdk/anthropic";
import { Keepline } from "@keepline/sdk";
import { withKeepline } from "@keepline/sdk/ai";
import { generateText, jsonSchema, stepCountIs, tool } from "ai";
import { description, name, parameters, question, run } from "./task.mjs";

const keepline = new Keepline({ agent: "ai-sdk-example", debug: true });
const tools = { [name]: tool({ description, inputSchema: jsonSchema(parameters), execute: run }) };

const { text } = await generateText({
  ...withKeepline(keepline, { model: anthropic("claude-sonnet-5"), tools }),
  prompt: question,
  stopWhen: stepCountIs(10),
});
console.log(text);
await keepline.shutdown();
