// Stored views and notes are found by these hashes, so what goes into them must never change.
import { createHash } from "node:crypto";
import type { FoundResult, MessageReading } from "@keepline/runtime/messages";
import { sha256 } from "../../ids.ts";

/** From here on, copying a text to put the fields before it costs more than a hash in two steps. */
const LONG_TEXT = 4096;

/** Synchronous, because a request takes hundreds and the platform's own would wait for a thread each time. */
export function hash(fields: unknown[], text = ""): string {
  // UTF-8 cannot hold a lone surrogate, and JSON can.
  if (!text.isWellFormed()) return sha256(JSON.stringify({ fields, text }));
  if (text.length < LONG_TEXT) return sha256(JSON.stringify(fields) + text);
  return createHash("sha256").update(JSON.stringify(fields)).update(text).digest("hex");
}

export interface KeyedResult extends FoundResult {
  key: string;
}

/**
 * Names each result by its call, intent and text. So ids such as `call_0` may repeat within and between
 * conversations, and a client may drop old messages without losing the views of the others.
 */
export function keyResults(results: FoundResult[], scope: string | undefined): KeyedResult[] {
  const repeats = new Map<string, number>();
  return results.map((result) => {
    const { callId, call, text } = result;
    const key = hash(["result", scope, callId, call?.name, call?.intent], text);
    const earlier = repeats.get(key) ?? 0;
    repeats.set(key, earlier + 1);
    return { ...result, key: earlier === 0 ? key : hash([key, earlier]) };
  });
}

/**
 * One hash for the history before each message, and one for the whole. They rest on what was said and called,
 * so key order, cache markers and whatever else clients add or drop do not count. Nor does the system prompt.
 */
export function historyPoints(
  readings: MessageReading[],
  results: KeyedResult[],
  ...origin: unknown[]
): string[] {
  const resultKeys = readings.map((): string[] => []);
  for (const { messageIndex, key } of results) resultKeys[messageIndex]?.push(key);

  const start = hash(["history", ...origin]);
  let point = start;
  const after = readings.map(({ role, text, calls }, index) => {
    if (role !== "system") point = hash([point, role, calls.map(({ id }) => id), resultKeys[index]], text);
    return point;
  });
  return [start, ...after];
}

/** Names a reply by what the client sees of it. Clients join and split its texts, so white space does not count. */
export function replyFingerprint(readings: MessageReading[]): string {
  const calls = readings.flatMap(({ calls }) => calls.map(({ id, name }) => [id, name]));
  return hash(["reply", calls], readings.map(({ text }) => text.replace(/\s+/g, "")).join(""));
}
