import { expandTool } from "@keepline/core/protocol";
import { langchain } from "@keepline/runtime/history";
import { asArray, asObject, asString, findCalls, splitUsage } from "@keepline/runtime/messages";
import {
  type AgentMiddleware,
  createMiddleware,
  MiddlewareError,
  type ToolCallRequest,
  ToolMessage,
  tool,
} from "langchain";
import type { KeeplineClient } from "../../client/keepline-client.ts";
import { Adapter, type AdapterOptions, type Call, checkToolNames } from "../adapter.ts";
import { toolsWithIntent } from "./with-intent.ts";

/**
 * Keepline for LangChain's `createAgent`. The views go into the agent's state, and so into its checkpoints.
 * List it first: then it sees what the other middleware made of a result.
 *
 * @example createAgent({ model, tools, middleware: [keeplineMiddleware(keepline)] });
 */
export function keeplineMiddleware(
  keepline: KeeplineClient,
  options: Omit<AdapterOptions, "intentArgument"> = {},
): AgentMiddleware {
  const adapter = new Adapter(keepline, options);
  const { name, description, parameters } = expandTool;
  // `wrapToolCall` answers it first, since LangChain's check of the arguments refuses the nulls that strict models send.
  const expand = tool((args) => adapter.expand(args), {
    name,
    description,
    schema: asObject(structuredClone(parameters)),
  });

  async function conversationId(
    messages: readonly unknown[],
    { configurable }: { configurable?: object },
  ): Promise<string> {
    const thread = asObject(configurable).thread_id;
    return options.conversationId ?? (thread ? String(thread) : adapter.conversationId(langchain, messages));
  }

  async function describeCall({ toolCall, tool: called, state, runtime }: ToolCallRequest): Promise<Call> {
    const replyIndex = state.messages.findLastIndex(({ type }) => type === "ai");
    const found = findCalls(langchain, state.messages, replyIndex).find(({ id }) => id === toolCall.id);
    return {
      conversationId: await conversationId(state.messages, runtime),
      callId: toolCall.id,
      tool: toolCall.name,
      args: toolCall.args,
      intent: found?.intent,
      model: modelOf(state.messages[replyIndex]),
      // Such a result is the agent's answer, and no model reads it.
      full: asObject(called).returnDirect === true,
      signal: runtime.signal,
    };
  }

  async function shrinkMessage(call: Call, message: ToolMessage): Promise<ToolMessage> {
    const {
      content,
      id,
      name,
      tool_call_id,
      status,
      artifact,
      metadata,
      additional_kwargs,
      response_metadata,
    } = message;
    const shrunk =
      typeof content === "string"
        ? await adapter.shrinkValue(call, content)
        : await adapter.shrinkBlocks(call, content);
    if (shrunk === content) return message;
    return new ToolMessage({
      content: shrunk,
      id,
      name,
      tool_call_id,
      status,
      artifact,
      metadata,
      additional_kwargs,
      response_metadata,
    });
  }

  return createMiddleware({
    name: "KeeplineMiddleware",
    tools: [expand],

    async wrapModelCall(request, handler) {
      checkToolNames(request.tools.filter((listed) => listed !== expand).map((listed) => listed.name));
      const at = Date.now();
      const reply = await handler(request);
      const { usage_metadata: usage, tool_calls: calls = [] } = reply;
      const { cache_read: cacheRead, cache_creation: cacheWrite } = usage?.input_token_details ?? {};
      adapter.reportReply({
        conversationId: await conversationId([...request.state.messages, reply], request.runtime),
        model: modelOf(reply),
        usage:
          usage &&
          splitUsage({ totalInput: usage.input_tokens, cacheRead, cacheWrite, output: usage.output_tokens }),
        at,
        callIds: calls.map(({ id }) => id ?? ""),
        intentArguments: request.tools.filter((listed) => toolsWithIntent.has(listed)).length,
      });
      return reply;
    },

    async wrapToolCall(request, handler) {
      const { id = "", name: toolName, args } = request.toolCall;
      const { signal } = request.runtime;
      const answer = (content: string, status: "success" | "error") =>
        new ToolMessage({ name: toolName, tool_call_id: id, content, status });
      if (request.tool === expand) return answer(await adapter.expand(args, id, signal), "success");

      let result: Awaited<ReturnType<typeof handler>>;
      try {
        result = await handler(request);
      } catch (error) {
        if (signal?.aborted || asObject(error).is_bubble_up || MiddlewareError.isInstance(error)) throw error;
        // Any `wrapToolCall` makes a tool's error end the run. Without Keepline, the model would have read it.
        result = answer(String(error), "error");
      }

      const call = await describeCall(request);
      if (ToolMessage.isInstance(result)) return shrinkMessage(call, result);
      // A command holds the result among its updates to the state.
      const update = asObject(result.update);
      const isResult = (message: unknown): message is ToolMessage =>
        ToolMessage.isInstance(message) && message.tool_call_id === id;
      const messages = asArray(update.messages);
      if (messages.some(isResult)) {
        update.messages = await Promise.all(
          messages.map((message) => (isResult(message) ? shrinkMessage(call, message) : message)),
        );
      }
      return result;
    },
  });
}

function modelOf(reply: unknown): string | undefined {
  const { model_name, model } = asObject(asObject(reply).response_metadata);
  return asString(model_name ?? model) || undefined;
}
