import { expandTool } from "@keepline/core/protocol";
import { aiSdk } from "@keepline/runtime/history";
import {
  asObject,
  type FoundResult,
  findToolUse,
  getAt,
  setAt,
  withIntentProperty,
} from "@keepline/runtime/messages";
import type { Adapter, Call } from "../adapter.ts";
import { type CallOptions, carriedBy, carriedViews, type Model, type Prompt, type Views } from "./carried.ts";
import { fingerprintOf } from "./fingerprint.ts";

export interface PreparedRequest {
  params: CallOptions;
  /** The views that no earlier reply carries. */
  newViews: Views;
  /** The tools that got an `intent` argument. */
  intentTools: Set<string>;
}

/** Puts views in place of the tool results, and the `intent` argument on the tools. */
export async function prepareRequest(
  adapter: Adapter,
  model: Model,
  params: CallOptions,
  intentArgument = false,
): Promise<PreparedRequest> {
  const prompt = restoreIntents(params.prompt);
  const carried = carriedViews(prompt);
  const newViews: Views = {};
  const shared = {
    conversationId: await adapter.conversationId(aiSdk, prompt),
    model: model.modelId,
    signal: params.abortSignal,
  };

  async function viewOf(result: FoundResult): Promise<string | null> {
    const { callId, call: found, text, isNew } = result;
    const value = getAt(prompt[result.messageIndex], result.path);
    const fingerprint = await fingerprintOf(result, value);
    const known = carried[fingerprint];
    if (known === null || typeof known === "string") return known;

    const call: Call = {
      ...shared,
      callId,
      tool: found?.name,
      args: found?.args,
      intent: found?.intent,
      full: isNew && !canExpand(params),
    };
    const seen = isNew ? await adapter.shrinkValue(call, value) : await adapter.replay(call, value);
    newViews[fingerprint] = seen === undefined || seen === text ? null : seen;
    return newViews[fingerprint];
  }

  const { results } = findToolUse(aiSdk, prompt);
  const views = await Promise.all(results.map(viewOf));
  for (const [index, result] of results.entries()) {
    const [view, message] = [views[index], prompt[result.messageIndex]];
    if (typeof view === "string" && message) prompt[result.messageIndex] = withView(message, result, view);
  }

  const intentTools = new Set<string>();
  const tools = params.tools?.map((tool) => {
    if (!intentArgument || tool.type !== "function" || tool.name === expandTool.name) return tool;
    const strictPresence = /anthropic/.test(`${model.provider} ${model.modelId}`) ? "required" : "nullable";
    const inputSchema = withIntentProperty(
      asObject(tool.inputSchema),
      tool.strict ? strictPresence : "optional",
    );
    if (inputSchema !== tool.inputSchema) intentTools.add(tool.name);
    return { ...tool, inputSchema };
  });
  return { params: { ...params, prompt, tools }, newViews, intentTools };
}

/** No marker may offer `expand` where the model cannot call it. */
function canExpand({ tools = [], toolChoice }: CallOptions): boolean {
  if (toolChoice?.type === "tool") return toolChoice.toolName === expandTool.name;
  return toolChoice?.type !== "none" && tools.some(({ name }) => name === expandTool.name);
}

/** A view is text: left as `json`, a provider would quote it once more. */
function withView<Message>(message: Message, { path, isError }: FoundResult, view: string): Message {
  const withText = setAt(message, path, view);
  if (path.at(-1) !== "value") return withText;
  return setAt(withText, [...path.slice(0, -1), "type"], isError ? "error-text" : "text");
}

/** The model must find its calls as it wrote them. */
function restoreIntents(prompt: Prompt): Prompt {
  return prompt.map((message) => {
    if (message.role !== "assistant") return message;
    const content = message.content.map((part) => {
      const { intent } = carriedBy(part);
      return part.type === "tool-call" && intent !== undefined
        ? { ...part, input: { ...asObject(part.input), intent } }
        : part;
    });
    return { ...message, content };
  });
}
