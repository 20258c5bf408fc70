// npm install langchain @langchain/core @langchain/anthropic
// KEEPLINE_API_KEY=… ANTHROPIC_API_KEY=… node langchain.mjs
import { Keepline } from "@keepline/sdk";
import { keeplineMiddleware } from "@keepline/sdk/langchain";
import { ChatAnthropic } from "@langchain/anthropic";
import { createAgent, tool } from "langchain";
import { description, name, parameters, question, run } from "./task.mjs";

const keepline = new Keepline({ agent: "langchain-example", debug: true });
const agent = createAgent({
  model: new ChatAnthropic({ model: "claude-sonnet-5", maxTokens: 2000 }),
  tools: [tool(run, { name, description, schema: parameters })],
  middleware: [keeplineMiddleware(keepline)],
});

const { messages } = await agent.invoke({ messages: [{ role: "user", content: question }] });
console.log(messages.at(-1).text);
await keepline.shutdown();
