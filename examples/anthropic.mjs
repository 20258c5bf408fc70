// npm install @anthropic-ai/sdk
// KEEPLINE_API_KEY=… ANTHROPIC_API_KEY=… node anthropic.mjs
import Anthropic from "@anthropic-ai/sdk";
import { Keepline } from "@keepline/sdk";
import { createToolbox } from "@keepline/sdk/anthropic";
import { description, name, parameters, question, run } from "./task.mjs";

const keepline = new Keepline({ agent: "anthropic-example", debug: true });
const toolbox = createToolbox(keepline, [{ name, description, input_schema: parameters, run }]);
const anthropic = new Anthropic();
const messages = [{ role: "user", content: question }];

for (let step = 0; step < 10; step++) {
  const response = await anthropic.messages.create({
    model: "claude-sonnet-5",
    max_tokens: 2000,
    messages,
    tools: toolbox.definitions,
  });
  const results = await toolbox.run(response, messages);
  messages.push({ role: "assistant", content: response.content }, ...results);
  if (results.length === 0) {
    console.log(response.content.findLast(({ type }) => type === "text")?.text);
    break;
  }
}
await keepline.shutdown();
