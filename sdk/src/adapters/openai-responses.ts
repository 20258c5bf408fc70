import { type MessageFormat, openaiResponses } from "@keepline/runtime/messages";
import type OpenAI from "openai";
import type { KeeplineClient } from "../client/keepline-client.ts";
import type { AdapterOptions } from "./adapter.ts";
import { createProviderToolbox, type Runnable, type Toolbox } from "./toolbox/toolbox.ts";

export type { AdapterOptions, ShrunkResult } from "./adapter.ts";
export type { RunDetails } from "./toolbox/answer-call.ts";
export type { RunOptions } from "./toolbox/toolbox.ts";

export type ResponsesTool =
  Runnable<OpenAI.Responses.FunctionTool> | Exclude<OpenAI.Responses.Tool, OpenAI.Responses.FunctionTool>;
export type ResponsesToolbox = Toolbox<
  OpenAI.Responses.Tool,
  OpenAI.Responses.Response,
  OpenAI.Responses.ResponseInputItem | OpenAI.Responses.ResponseOutputItem,
  OpenAI.Responses.ResponseInputItem.FunctionCallOutput
>;

/** Calls of other kinds, such as a shell's or a namespace's, take other answers: they are left to the application. */
const format: MessageFormat = {
  ...openaiResponses,
  replyMessages: (response) =>
    openaiResponses
      .replyMessages(response)
      .filter(({ type, namespace }) => type === "message" || (type === "function_call" && !namespace)),
};

const blockTypes = {
  input_text: ["text"],
  input_image: ["image_url", "file_id"],
  input_file: ["file_data", "file_id", "file_url"],
};

/**
 * Runs your function tools for OpenAI's Responses API.
 *
 * @example
 * const toolbox = createToolbox(keepline, [{ type: "function", name, description, parameters, strict: true, run }]);
 * const response = await openai.responses.create({ model, input, tools: toolbox.definitions });
 * input.push(...response.output, ...(await toolbox.run(response, input)));
 */
export function createToolbox(
  keepline: KeeplineClient,
  tools: readonly ResponsesTool[],
  options: AdapterOptions = {},
): ResponsesToolbox {
  return createProviderToolbox({ format, blockTypes }, keepline, tools, options);
}
