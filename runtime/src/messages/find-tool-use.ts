import { composeIntent, lastWords, userRequest } from "./compose-intent.ts";
import { takeIntent } from "./intent-argument.ts";
import { type JsonPath, setAt } from "./json.ts";
import type { HistoryFormat, ToolCall } from "./message-format.ts";

export interface FoundCall extends ToolCall {
  /** The user's request, a blank line, then what the model wrote before the call and in its `intent` argument. */
  intent: string;
  messageIndex: number;
}

/** One text of a tool result. A result with several text blocks is listed once for each. */
export interface FoundResult {
  callId: string;
  /** Missing where the provider holds the history. */
  call: FoundCall | undefined;
  text: string;
  isError: boolean;
  /** No reply of the model follows it, so the model has not read it yet. */
  isNew: boolean;
  messageIndex: number;
  path: JsonPath;
}

export interface ToolUse {
  calls: FoundCall[];
  results: FoundResult[];
  /** The user's latest request, bounded in length. */
  request: string;
}

/** Lists a history's calls and results in order. A result pairs with the latest call of its id. */
export function findToolUse(format: HistoryFormat, messages: readonly unknown[]): ToolUse {
  const calls: FoundCall[] = [];
  const results: FoundResult[] = [];
  const callsById = new Map<string, FoundCall>();
  let request = "";
  let said = "";
  let readResults = 0;

  for (const [messageIndex, message] of messages.entries()) {
    const reading = format.readMessage(message);
    if (reading.role === "assistant") {
      said = lastWords(reading.text) || said;
      readResults = results.length;
    } else if (reading.role !== "system") {
      request = userRequest(reading.text) || request;
      said = "";
    }
    for (const call of reading.calls) {
      const intent = composeIntent(request, `${said}\n${takeIntent(call.args).intent ?? ""}`);
      const found = { ...call, intent, messageIndex };
      calls.push(found);
      callsById.set(call.id, found);
    }
    for (const { callId, parts, isError = false } of reading.results) {
      const call = callsById.get(callId);
      for (const part of parts) results.push({ callId, call, isError, isNew: false, messageIndex, ...part });
    }
  }
  for (const result of results.slice(readResults)) result.isNew = true;
  return { calls, results, request };
}

/** The calls from this index on, as `findToolUse` gives them. Of the messages before, it reads back only to the user's request. */
export function findCalls(format: HistoryFormat, messages: readonly unknown[], from: number): FoundCall[] {
  const lastPrompt = (isWanted: (text: string) => boolean) =>
    messages.findLastIndex((message, index) => {
      if (index >= from) return false;
      const { role, text } = format.readMessage(message);
      return (role === "user" || role === "tool") && isWanted(text);
    });
  const start = Math.max(
    0,
    lastPrompt(() => true),
  );
  const request = messages[lastPrompt((text) => text !== "" && userRequest(text) !== "")];
  return findToolUse(format, [request, ...messages.slice(start)])
    .calls.map((call) => ({ ...call, messageIndex: call.messageIndex + start - 1 }))
    .filter(({ messageIndex }) => messageIndex >= from);
}

/** Gives results new text. Every other block and message keeps its identity, and the input is not changed. */
export function replaceResults<Message>(
  messages: readonly Message[],
  edits: Iterable<readonly [result: FoundResult, text: string]>,
): Message[] {
  const edited = [...messages];
  for (const [{ messageIndex, path, text: before }, text] of edits) {
    const message = edited[messageIndex];
    if (message && text !== before) edited[messageIndex] = setAt(message, path, text);
  }
  return edited;
}
