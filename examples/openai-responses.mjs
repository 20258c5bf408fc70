// npm install openai
// KEEPLINE_API_KEY=… OPENAI_API_KEY=… node openai-responses.mjs
import { Keepline } from "@keepline/sdk";
import { createToolbox } from "@keepline/sdk/openai-responses";
import OpenAI from "openai";
import { description, name, parameters, question, run } from "./task.mjs";

const keepline = new Keepline({ agent: "openai-responses-example", debug: true });
const toolbox = createToolbox(keepline, [
  { type: "function", name, description, parameters, strict: true, run },
]);
const openai = new OpenAI();

// OpenAI holds the history here, so each request has only what is new.
let response;
let input = question;
for (let step = 0; step < 10 && input.length > 0; step++) {
  response = await openai.responses.create({
    model: "gpt-5",
    input,
    previous_response_id: response?.id,
    tools: toolbox.definitions,
  });
  input = await toolbox.run(response, input);
}
console.log(response.output_text);
await keepline.shutdown();
