import { expandTool } from "@keepline/core/protocol";
import { type FoundCall, type ToolAnswer, type ToolReading, takeIntent } from "@keepline/runtime/messages";
import { serialize } from "../../client/serialize.ts";
import type { Adapter, Call } from "../adapter.ts";
import { type BlockTypes, isContentBlocks } from "../is-content-blocks.ts";

export interface RunDetails {
  callId: string;
  /** As the provider sent them. OpenAI's are JSON text, which holds integers above 2^53 exactly. */
  rawArguments: unknown;
  signal?: AbortSignal;
}

export interface Runner {
  /** Returns text, any JSON value, or the provider's content blocks. What it throws goes to the model as an error. */
  run?(args: unknown, call: RunDetails): unknown;
}

export interface Tools {
  adapter: Adapter;
  blockTypes: BlockTypes;
  byName: Map<string, ToolReading & Runner & { takesIntent: boolean }>;
}

/** Runs one call. There is no answer for a tool that the application runs itself. */
export async function answerCall(
  { adapter, blockTypes, byName }: Tools,
  found: FoundCall & { isCutOff: boolean },
  shared: Call,
): Promise<ToolAnswer | undefined> {
  const { id: callId, name, intent, args: rawArguments } = found;
  const { signal } = shared;
  const failure = (content: string) => ({ callId, content, isError: true });
  if (name === expandTool.name)
    return { callId, content: await adapter.expand(rawArguments, callId, signal) };

  const tool = byName.get(name);
  if (!tool) return failure(`Error: there is no tool named "${name}".`);
  if (!tool.run) return undefined;
  if (found.isCutOff)
    return failure("Error: the reply reached its token limit inside this call, so it was not run.");

  const args = tool.takesIntent ? takeIntent(rawArguments).args : rawArguments;
  const call = { ...shared, callId, tool: name, args, intent };
  let output: unknown;
  try {
    // A copy, since a tool that changed its arguments would change the history.
    const parsed = typeof args === "string" ? JSON.parse(args || "{}") : structuredClone(args);
    output = await tool.run(parsed, { callId, rawArguments, signal });
  } catch (error) {
    signal?.throwIfAborted();
    return failure(await adapter.shrinkValue(call, `Error: ${serialize(error)}`));
  }

  // Code reads these results, and a view would break it.
  const full = found.fromCode || tool.hasOutputSchema;
  const content = isContentBlocks(output, blockTypes)
    ? await adapter.shrinkBlocks({ ...call, full }, output)
    : await adapter.shrinkValue({ ...call, full }, output);
  return { callId, content };
}
