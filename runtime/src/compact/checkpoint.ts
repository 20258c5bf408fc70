import { asObject, asObjects, canonicalJson, type HistoryFormat } from "../messages/index.ts";
import { hashFields } from "../replay/index.ts";

/** An index into the original history, or the text of a user message that compaction wrote. */
export type Entry = number | string;

/** How a history was compacted, as plain JSON. It lets a caller who is sent the original history again get the same prefix. */
export interface Checkpoint {
  /** What stands in place of the messages before `cut`. */
  head: Entry[];
  cut: number;
  /** The history's length at the time. Thinking before this was signed over the old prefix. */
  length: number;
  /** Of the messages up to and including the one at `cut`. */
  hash: string;
}

export const UNCOMPACTED: Checkpoint = { head: [], cut: 0, length: 0, hash: "" };

export function hashPrefix(messages: readonly unknown[], cut: number): Promise<string> {
  return hashFields([], canonicalJson(messages.slice(0, cut + 1)));
}

/** All formats take a user's text as a string, but a model's middleware in the AI SDK gets and takes only parts. */
export function messageOf<Message>(messages: readonly Message[], entry: Entry): Message {
  if (typeof entry === "number") return messages[entry] as Message;
  const { content } = asObject(messages.find((message) => asObject(message).role === "user"));
  const hasParts = asObjects(content).some(({ type }) => type === "text" || type === "file");
  return { role: "user", content: hasParts ? [{ type: "text", text: entry }] : entry } as Message;
}

export function applyCheckpoint<Message>(
  format: HistoryFormat,
  messages: readonly Message[],
  { head, cut, length }: Checkpoint,
): Message[] {
  return [
    ...head.map((entry) => messageOf(messages, entry)),
    ...format.dropThinking(messages.slice(cut, length)),
    ...messages.slice(length),
  ];
}
