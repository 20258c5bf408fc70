import { checkCount } from "../check-count.ts";
import type { HistoryFormat } from "../messages/index.ts";

export type Boundary =
  /** The results since the user or the model last wrote text. A closing reply does not count. */
  | "since-last-assistant-or-user-text"
  | "entire-conversation"
  /** All results but those in the first `count` messages. */
  | { type: "first-n-messages"; count: number };

/** The index of the first message whose results may move. */
export function boundaryIndex(
  format: HistoryFormat,
  messages: readonly unknown[],
  boundary: Boundary,
): number {
  if (boundary === "entire-conversation") return 0;
  if (boundary === "since-last-assistant-or-user-text") {
    const readings = messages.map(format.readMessage);
    const closingReply = readings.findLastIndex(({ role }) => role !== "assistant") + 1;
    const lastText = readings
      .slice(0, closingReply)
      .findLastIndex(({ role, text }) => role === "user" || (role === "assistant" && text.trim() !== ""));
    return lastText + 1;
  }
  if (boundary?.type !== "first-n-messages") {
    throw new RangeError(
      '`boundary` must be "since-last-assistant-or-user-text", "entire-conversation" or { type: "first-n-messages", count }.',
    );
  }
  checkCount("boundary.count", boundary.count, 0);
  return boundary.count;
}
