import { isExpandTool } from "@keepline/core/protocol";
import { checkCount } from "../check-count.ts";
import { type FormatSource, findFormat } from "../history/find-format.ts";
import { keepText, openTextStore, type TextStore } from "../history/keep-text.ts";
import { type FoundResult, findToolUse, replaceResults } from "../messages/index.ts";
import { withClassOf } from "../messages/with-class-of.ts";
import { type Boundary, boundaryIndex } from "./boundary.ts";

export interface OffloadOptions {
  /** Where the results go. Give your `Keepline` client the same one, and its `expand` reads them. */
  store: TextStore;
  /** @default "since-last-assistant-or-user-text" */
  boundary?: Boundary;
  /** Your own tools that read stored text. Their results stay, as those of `expand` do. */
  readerTools?: readonly string[];
  /**
   * Shorter results stay, since reading one back would cost more than it saves.
   * @default 500
   */
  minCharacters?: number;
  /** The scope that `expand` will be called with. */
  scope?: string;
  /** Default: found from the messages. */
  format?: FormatSource;
}

export interface Offloaded<Message> {
  messages: Message[];
  moved: { ref: string; tool: string; callId: string; characters: number }[];
  /** Results that the store refused. They stay whole. */
  failed: { tool: string; callId: string; error: unknown }[];
}

/** Longer than any reference, so that none is ever offloaded itself. */
const LEAST_CHARACTERS = 200;
const PARALLEL_WRITES = 16;

/**
 * Moves tool results into a store and leaves a short reference in the place of each. The input is not changed.
 *
 * @example ({ messages } = await offload(messages, { store: "file:///var/lib/keepline" }));
 */
export async function offload<Message>(
  messages: readonly Message[],
  options: OffloadOptions,
): Promise<Offloaded<Message>> {
  const {
    boundary = "since-last-assistant-or-user-text",
    readerTools = [],
    minCharacters = 500,
    scope,
  } = options ?? {};
  if (!options?.store) throw new TypeError("offload needs a `store`, such as file:///var/lib/keepline.");
  checkCount("minCharacters", minCharacters, 0);
  const store = openTextStore(options.store);
  const format = findFormat(messages, options.format);
  const from = boundaryIndex(format, messages, boundary);

  // A result without its call may be an expansion, which would then never reach the model.
  const movable = findToolUse(format, messages).results.filter(
    ({ call, text, messageIndex }) =>
      messageIndex >= from &&
      text.length >= Math.max(minCharacters, LEAST_CHARACTERS) &&
      call &&
      !(call.fromCode || isExpandTool(call.name) || readerTools.includes(call.name)),
  );

  const edits: [FoundResult, string][] = [];
  const outcome: Omit<Offloaded<Message>, "messages"> = { moved: [], failed: [] };
  for (let start = 0; start < movable.length; start += PARALLEL_WRITES) {
    const writes = movable.slice(start, start + PARALLEL_WRITES).map(async (result) => {
      const source = { tool: result.call?.name ?? "", callId: result.callId };
      return keepText(store, { text: result.text, ...source }, scope).then(
        (ref) => ({ result, source, ref }),
        (error: unknown) => ({ source, error }),
      );
    });
    for (const write of await Promise.all(writes)) {
      if ("error" in write) {
        outcome.failed.push({ ...write.source, error: write.error });
      } else {
        edits.push([write.result, writeReference(write.result.text, write.ref)]);
        outcome.moved.push({ ref: write.ref, ...write.source, characters: write.result.text.length });
      }
    }
  }

  const edited = replaceResults(messages, edits).map((message, index) =>
    withClassOf(messages[index] ?? message, message),
  );
  // Thinking is signed over all before it, so what follows the first edit no longer holds.
  const firstEdit = edits[0]?.[0].messageIndex ?? edited.length;
  return {
    messages: [...edited.slice(0, firstEdit), ...format.dropThinking(edited.slice(firstEdit))],
    ...outcome,
  };
}

function writeReference(text: string, ref: string): string {
  return `[Keepline moved this result (${text.length} characters) to storage, intact. Read or search it with expand, ref ${ref}]`;
}
