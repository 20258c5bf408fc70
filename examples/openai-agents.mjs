// npm install @openai/agents zod
// KEEPLINE_API_KEY=… OPENAI_API_KEY=… node openai-agents.mjs
import { Keepline } from "@keepline/sdk";
import { withKeepline } from "@keepline/sdk/openai-agents";
import { Agent, Runner, tool } from "@openai/agents";
import { description, name, parameters, question, run } from "./task.mjs";

const keepline = new Keepline({ agent: "openai-agents-example", debug: true });
const agent = new Agent({
  name: "helper",
  model: "gpt-5",
  tools: [tool({ name, description, parameters, execute: run })],
});

const runner = new Runner({ tracingDisabled: true });
const { finalOutput } = await runner.run(withKeepline(keepline, agent), question);
console.log(finalOutput);
await keepline.shutdown();
