import { canonicalJson, type HistoryFormat } from "../messages/index.ts";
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

/** Every format, and every framework, takes a user's text in this shape. */
export function messageOf<Message>(messages: readonly Message[], entry: Entry): Message {
  return (typeof entry === "number" ? messages[entry] : { role: "user", content: entry }) as Message;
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
