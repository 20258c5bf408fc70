import { openaiChat } from "@keepline/runtime/messages";
import type OpenAI from "openai";
import type { KeeplineClient } from "../client/keepline-client.ts";
import type { AdapterOptions } from "./adapter.ts";
import { createProviderToolbox, type Runnable, type Toolbox } from "./toolbox/toolbox.ts";

export type { AdapterOptions, ShrunkResult } from "./adapter.ts";
export type { RunDetails } from "./toolbox/answer-call.ts";
export type { RunOptions } from "./toolbox/toolbox.ts";

export type ChatTool = Runnable<OpenAI.ChatCompletionFunctionTool> | OpenAI.ChatCompletionCustomTool;
export type ChatToolbox = Toolbox<
  OpenAI.ChatCompletionTool,
  OpenAI.ChatCompletion,
  OpenAI.ChatCompletionMessageParam,
  OpenAI.ChatCompletionToolMessageParam
>;

/**
 * Runs your tools for OpenAI's Chat Completions API, and for the servers that copy it.
 *
 * @example
 * const toolbox = createToolbox(keepline, [{ type: "function", function: { name, description, parameters }, run }]);
 * const response = await openai.chat.completions.create({ model, messages, tools: toolbox.definitions });
 * messages.push(response.choices[0].message, ...(await toolbox.run(response, messages)));
 */
export function createToolbox(
  keepline: KeeplineClient,
  tools: readonly ChatTool[],
  options: AdapterOptions = {},
): ChatToolbox {
  const blockTypes = { text: ["text"], image_url: ["image_url"] };
  return createProviderToolbox({ format: openaiChat, blockTypes }, keepline, tools, options);
}
