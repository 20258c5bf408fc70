import type Anthropic from "@anthropic-ai/sdk";
import { anthropic } from "@keepline/runtime/messages";
import type { KeeplineClient } from "../client/keepline-client.ts";
import type { AdapterOptions } from "./adapter.ts";
import { createProviderToolbox, type Runnable, type Toolbox } from "./toolbox/toolbox.ts";

export type { AdapterOptions, ShrunkResult } from "./adapter.ts";
export type { RunDetails } from "./toolbox/answer-call.ts";
export type { RunOptions } from "./toolbox/toolbox.ts";

export type AnthropicTool = Runnable<Anthropic.ToolUnion>;
export type AnthropicToolbox = Toolbox<
  Anthropic.ToolUnion,
  Anthropic.Message | Anthropic.Beta.BetaMessage,
  Anthropic.MessageParam | Anthropic.Beta.BetaMessageParam,
  { role: "user"; content: Anthropic.ToolResultBlockParam[] }
>;

const blockTypes = {
  text: ["text"],
  image: ["source"],
  document: ["source"],
  search_result: ["source"],
  tool_reference: ["tool_name"],
  browser_state: ["type"],
};

/**
 * Runs your tools for Anthropic's Messages API.
 *
 * @example
 * const toolbox = createToolbox(keepline, [{ name, description, input_schema, run }]);
 * const response = await anthropic.messages.create({ model, max_tokens, messages, tools: toolbox.definitions });
 * messages.push({ role: "assistant", content: response.content }, ...(await toolbox.run(response, messages)));
 */
export function createToolbox(
  keepline: KeeplineClient,
  tools: readonly AnthropicTool[],
  options: AdapterOptions = {},
): AnthropicToolbox {
  return createProviderToolbox({ format: anthropic, blockTypes }, keepline, tools, options);
}
