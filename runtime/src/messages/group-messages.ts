import type { HistoryFormat, MessageReading } from "./message-format.ts";

/** Messages that stay or go as a whole: a reply with its reasoning, calls, approvals and results, or one other message. */
export interface MessageGroup {
  role: "system" | "user" | "assistant";
  /** Indexes into the history, end excluded. */
  start: number;
  end: number;
  /** One for each message. */
  readings: MessageReading[];
}

/** Splits a history at every point where it can be cut without parting a call from its result or its reasoning. */
export function groupMessages(format: HistoryFormat, messages: readonly unknown[]): MessageGroup[] {
  const readings = messages.map(format.readMessage);
  const starts: number[] = [];
  const callIndexes = new Map<string, number>();

  for (const [index, { role, calls, results }] of readings.entries()) {
    const continues = role === "tool" || (role === "assistant" && readings[index - 1]?.role === "assistant");
    if (index === 0 || !continues) starts.push(index);
    for (const { id } of calls) callIndexes.set(id, index);
    for (const { callId } of results) {
      // Whatever stands between a call and its result joins them.
      const callIndex = callIndexes.get(callId) ?? index;
      while ((starts.at(-1) ?? 0) > callIndex) starts.pop();
    }
  }

  return starts.map((start, index) => {
    const end = starts[index + 1] ?? readings.length;
    const role = readings[start]?.role;
    return {
      role: role === "system" || role === "user" ? role : "assistant",
      start,
      end,
      readings: readings.slice(start, end),
    };
  });
}
