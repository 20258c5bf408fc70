import { expandTool } from "@keepline/core/protocol";
import {
  asObject,
  asString,
  declareIntent,
  expandDefinition,
  type FoundCall,
  findToolUse,
  type MessageFormat,
  type ToolAnswer,
  takeIntent,
} from "@keepline/runtime/messages";
import type { KeeplineClient } from "../../client/keepline-client.ts";
import { serialize } from "../../client/serialize.ts";
import { Adapter, type AdapterOptions, type Call, checkToolNames } from "../adapter.ts";
import { type BlockTypes, isContentBlocks } from "../is-content-blocks.ts";
import { HeldHistories } from "./held-histories.ts";

/** A provider's tool definition, with the function that runs it. A call to a tool without one is left for you to answer. */
export type Runnable<Definition> = Definition & {
  /** Returns text, any JSON value, or the provider's content blocks. What it throws goes to the model as an error. */
  run?(args: unknown, call: RunDetails): unknown;
};

export interface RunDetails {
  callId: string;
  /** As the provider sent them. OpenAI's are JSON text, which holds integers above 2^53 exactly. */
  rawArguments: unknown;
  signal?: AbortSignal;
}

export interface RunOptions extends Pick<AdapterOptions, "conversationId"> {
  signal?: AbortSignal;
}

export interface Toolbox<Definition, Response, Message, Result> {
  /** Your tools and `expand`. Send them with every request, from the first on. */
  readonly definitions: Definition[];
  /**
   * Runs the response's calls concurrently and returns the messages that answer them: none when it made no call.
   * `messages` is what the request held. Call this for every response, since it also reports the usage.
   */
  run(response: Response, messages: readonly Message[] | string, options?: RunOptions): Promise<Result[]>;
}

export interface Provider {
  format: MessageFormat;
  blockTypes: BlockTypes;
}

/** The adapter for a loop that the application writes itself. The views live in the messages that it keeps. */
export function createProviderToolbox<Definition extends object, Response, Message, Result>(
  { format, blockTypes }: Provider,
  keepline: KeeplineClient,
  runnables: readonly Runnable<Definition>[],
  options: AdapterOptions,
): Toolbox<Definition, Response, Message, Result> {
  const tools = runnables.map(({ run, ...own }) => {
    const definition = options.intentArgument && run ? declareIntent(format, own) : own;
    return { ...format.readTool(own), definition, run, takesIntent: definition !== own };
  });
  checkToolNames(tools.map(({ name }) => name));
  const adapter = new Adapter(keepline, options);
  const intentArguments = tools.filter(({ takesIntent }) => takesIntent).length;
  const heldHistories = new HeldHistories(format);

  async function answer(found: FoundCall, shared: Call): Promise<ToolAnswer | undefined> {
    const { id: callId, name, intent } = found;
    const { signal } = shared;
    if (name === expandTool.name)
      return { callId, content: await adapter.expand(found.args, callId, signal) };
    const tool = tools.find((candidate) => candidate.name === name);
    if (!tool) return { callId, content: `Error: there is no tool named "${name}".`, isError: true };
    if (!tool.run) return undefined;

    const args = tool.takesIntent ? takeIntent(found.args).args : found.args;
    const call = { ...shared, callId, tool: name, args, intent };
    let output: unknown;
    try {
      output = await tool.run(typeof args === "string" ? JSON.parse(args || "{}") : args, {
        callId,
        rawArguments: found.args,
        signal,
      });
    } catch (error) {
      signal?.throwIfAborted();
      return {
        callId,
        content: await adapter.shrinkValue(call, `Error: ${serialize(error)}`),
        isError: true,
      };
    }
    // Code reads these results, and a view would break it.
    const full = found.fromCode || tool.hasOutputSchema;
    const content = isContentBlocks(output, blockTypes)
      ? await adapter.shrinkBlocks({ ...call, full }, output)
      : await adapter.shrinkValue({ ...call, full }, output);
    return { callId, content };
  }

  async function run(
    response: Response,
    messages: readonly Message[] | string,
    { signal, ...given }: RunOptions = {},
  ) {
    const at = Date.now();
    signal?.throwIfAborted();
    if (messages === undefined)
      throw new TypeError("run() needs the messages of the request after the response.");
    const held = heldHistories.before(response);
    const sent = [
      ...held.messages,
      ...(typeof messages === "string" ? [{ role: "user", content: messages }] : messages),
    ];
    const history = [...sent, ...format.replyMessages(response)];
    const calls = findToolUse(format, history).calls.filter(
      ({ messageIndex }) => messageIndex >= sent.length,
    );
    const conversationId =
      given.conversationId ?? held.conversationId ?? (await adapter.conversationId(format, history));
    heldHistories.remember(response, conversationId, sent);

    const model = asString(asObject(response).model) || undefined;
    const callIds = calls.map(({ id }) => id);
    adapter.reportReply({
      conversationId,
      model,
      usage: format.readUsage(response),
      at,
      callIds,
      intentArguments,
    });
    const answers = await Promise.all(calls.map((call) => answer(call, { conversationId, model, signal })));
    return format.resultMessages(answers.filter((given) => given !== undefined)) as Result[];
  }

  return {
    definitions: [...tools.map(({ definition }) => definition), expandDefinition(format)] as Definition[],
    run,
  };
}
