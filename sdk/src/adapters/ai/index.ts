import { type ExpandQuery, expandTool } from "@keepline/core/protocol";
import { aiSdk } from "@keepline/runtime/history";
import { asObject, splitUsage } from "@keepline/runtime/messages";
import {
  gateway,
  jsonSchema,
  type LanguageModel,
  type LanguageModelMiddleware,
  type Tool,
  type ToolSet,
  wrapLanguageModel,
} from "ai";
import type { KeeplineClient } from "../../client/keepline-client.ts";
import { Adapter, type AdapterOptions, checkToolNames } from "../adapter.ts";
import type { CallOptions, Generated, Model, StreamPart } from "./carried.ts";
import { prepareRequest } from "./prepare-request.ts";
import { ReplyMarker } from "./reply-marker.ts";

export type { AdapterOptions, ShrunkResult } from "../adapter.ts";

export type ExpandTool = Tool<ExpandQuery & { ref: string }, string>;

/**
 * Keepline for the Vercel AI SDK. Your tools stay as they are, and so do their results in steps and messages:
 * only the model's requests change.
 *
 * @example await generateText({ ...withKeepline(keepline, { model, tools }), prompt, stopWhen: stepCountIs(20) });
 */
export function withKeepline<Tools extends ToolSet>(
  keepline: KeeplineClient,
  { model, tools, ...options }: { model: LanguageModel; tools: Tools } & AdapterOptions,
): { model: Model; tools: Tools & { expand: ExpandTool } } {
  checkToolNames(Object.keys({ ...tools }));
  const adapter = new Adapter(keepline, options);
  const expand: ExpandTool = {
    description: expandTool.description,
    // Providers tidy schemas in place.
    inputSchema: jsonSchema(asObject(structuredClone(expandTool.parameters))),
    execute: (input, { toolCallId, abortSignal }) => adapter.expand(input, toolCallId, abortSignal),
  };
  return {
    model: wrapLanguageModel({ model: resolveModel(model), middleware: middleware(adapter, options) }),
    tools: { ...tools, expand },
  };
}

function middleware(adapter: Adapter, { intentArgument }: AdapterOptions): LanguageModelMiddleware {
  async function begin(model: Model, original: CallOptions) {
    const request = await prepareRequest(adapter, model, original, intentArgument);
    const marker = new ReplyMarker(request);
    const at = Date.now();

    async function report({ inputTokens: input, outputTokens: output }: Generated["usage"]): Promise<void> {
      const history = [...original.prompt, { role: "assistant", content: marker.calls }];
      adapter.reportReply({
        conversationId: await adapter.conversationId(aiSdk, history),
        model: model.modelId,
        usage: splitUsage({
          totalInput: input.total,
          cacheRead: input.cacheRead,
          cacheWrite: input.cacheWrite,
          output: output.total,
        }),
        at,
        callIds: marker.calls.map(({ toolCallId }) => toolCallId),
        intentArguments: request.intentTools.size,
      });
    }
    return { params: request.params, marker, report };
  }

  return {
    specificationVersion: "v3",
    async wrapGenerate({ model, params: original }) {
      const { params, marker, report } = await begin(model, original);
      const result = await model.doGenerate(params);
      const content = result.content.map((part) => marker.content(part));
      await report(result.usage);
      return { ...result, content };
    },
    async wrapStream({ model, params: original }) {
      const { params, marker, report } = await begin(model, original);
      const result = await model.doStream(params);
      const marking = new TransformStream<StreamPart, StreamPart>({
        async transform(part, controller) {
          if (part.type === "finish") await report(part.usage);
          controller.enqueue(marker.streamPart(part));
        },
      });
      return { ...result, stream: result.stream.pipeThrough(marking) };
    },
  };
}

/** An id such as "anthropic/claude-sonnet-4.5" goes where the AI SDK would send it. */
function resolveModel(model: LanguageModel): Model {
  if (typeof model === "string") return (globalThis.AI_SDK_DEFAULT_PROVIDER ?? gateway).languageModel(model);
  if (model.specificationVersion !== "v2") return model;
  throw new TypeError(
    `The provider of ${model.modelId} is for AI SDK 5. Keepline needs its version for AI SDK 6.`,
  );
}
