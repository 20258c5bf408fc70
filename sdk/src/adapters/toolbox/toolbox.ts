import {
  asObject,
  asString,
  declareIntent,
  expandDefinition,
  findCalls,
  type MessageFormat,
} from "@keepline/runtime/messages";
import type { KeeplineClient } from "../../client/keepline-client.ts";
import { Adapter, type AdapterOptions, checkToolNames } from "../adapter.ts";
import type { BlockTypes } from "../is-content-blocks.ts";
import { answerCall, type Runner } from "./answer-call.ts";
import { HeldHistories } from "./held-histories.ts";
import { guessSentAt, noteAnswered } from "./request-times.ts";

/** A provider's tool definition, with the function that runs it. A call to a tool without one is left for you to answer. */
export type Runnable<Definition> = Definition & Runner;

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

/** The adapter for a loop that the application writes itself. The views live in the messages that it keeps. */
export function createProviderToolbox<Definition extends object, Response, Message, Result>(
  { format, blockTypes }: { format: MessageFormat; blockTypes: BlockTypes },
  keepline: KeeplineClient,
  runnables: readonly Runnable<Definition>[],
  options: AdapterOptions,
): Toolbox<Definition, Response, Message, Result> {
  const adapter = new Adapter(keepline, options);
  if (!Array.isArray(runnables)) throw new TypeError("The tools must be an array of definitions.");
  const listed = runnables.map(({ run, ...own }) => {
    const definition = options.intentArgument && run ? declareIntent(format, own) : own;
    return { ...format.readTool(own), definition, run, takesIntent: definition !== own };
  });
  checkToolNames(listed.map(({ name }) => name));
  const tools = { adapter, blockTypes, byName: new Map(listed.map((tool) => [tool.name, tool])) };
  const intentArguments = listed.filter(({ takesIntent }) => takesIntent).length;
  const heldHistories = new HeldHistories(format);

  async function readResponse(
    response: Response,
    messages: readonly unknown[],
    givenId = options.conversationId,
  ) {
    const held = heldHistories.before(response);
    const sent = [...held.messages, ...messages];
    const history = [...sent, ...format.replyMessages(response)];
    const conversationId = givenId ?? held.conversationId ?? (await adapter.conversationId(format, history));
    heldHistories.remember(response, conversationId, sent);

    const { model, stop_reason } = asObject(response);
    const found = findCalls(format, history, sent.length);
    // Anthropic gives arguments as an object, so those of a call that it cut off look complete.
    const calls = found.map((call) => ({
      ...call,
      isCutOff: stop_reason === "max_tokens" && call === found.at(-1),
    }));
    return { conversationId, model: asString(model) || undefined, calls };
  }

  return {
    definitions: [...listed.map(({ definition }) => definition), expandDefinition(format)] as Definition[],

    async run(response, messages, { signal, conversationId: givenId } = {}) {
      signal?.throwIfAborted();
      // A stream or a promise would read as a reply without calls, and so end the loop.
      const { content, choices, output } = asObject(response);
      if (!Array.isArray(content ?? choices ?? output))
        throw new TypeError(
          "run() needs the provider's whole response first: await it, or a stream's final one.",
        );
      if (!messages) throw new TypeError("run() needs the request's messages after the response.");
      const sent = typeof messages === "string" ? [{ role: "user", content: messages }] : messages;
      const { calls, conversationId, model } = await readResponse(response, sent, givenId);

      const usage = format.readUsage(response);
      const callIds = calls.map(({ id }) => id);
      adapter.reportReply({
        conversationId,
        model,
        usage,
        at: guessSentAt(conversationId),
        callIds,
        intentArguments,
      });

      const answers = await Promise.all(
        calls.map((call) => answerCall(tools, call, { conversationId, model, signal })),
      );
      noteAnswered(conversationId);
      return format.resultMessages(answers.filter((answer) => answer !== undefined)) as Result[];
    },
  };
}
