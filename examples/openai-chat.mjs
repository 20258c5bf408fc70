// npm install openai
// KEEPLINE_API_KEY=… OPENAI_API_KEY=… node openai-chat.mjs
import { Keepline } from "@keepline/sdk";
import { createToolbox } from "@keepline/sdk/openai-chat";
import OpenAI from "openai";
import { description, name, parameters, question, run } from "./task.mjs";

const keepline = new Keepline({ agent: "openai-chat-example", debug: true });
const toolbox = createToolbox(keepline, [
  { type: "function", function: { name, description, parameters }, run },
]);
const openai = new OpenAI();
const messages = [{ role: "user", content: question }];

for (let step = 0; step < 10; step++) {
  const response = await openai.chat.completions.create({
    model: "gpt-5",
    messages,
    tools: toolbox.definitions,
  });
  const results = await toolbox.run(response, messages);
  messages.push(response.choices[0].message, ...results);
  if (results.length === 0) {
    console.log(response.choices[0].message.content);
    break;
  }
}
await keepline.shutdown();
