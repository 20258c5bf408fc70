import { open } from "node:fs/promises";
import {
  anthropic,
  asObject,
  asString,
  composeIntent,
  findToolUse,
  type JsonObject,
  parseArguments,
  userRequest,
} from "@keepline/runtime/messages";
import type { HookEvent } from "./hook-event.ts";

/** Transcripts grow to hundreds of megabytes, and only the current turn matters. */
const TAIL_BYTES = 4 * 2 ** 20;

/** The user's request and what the model said before this call, and the model's name. */
export async function readTranscript(event: HookEvent): Promise<{ intent: string; model?: string }> {
  const tail = await readTail(event.transcriptPath).catch(() => Buffer.alloc(0));
  const turn: JsonObject[] = [];
  for (const line of linesFromLast(tail)) {
    const entry = parseArguments(line);
    if (!entry.message || entry.isMeta) continue;
    turn.push(asObject(entry.message));
    const { role, text } = anthropic.readMessage(entry.message);
    if (role === "user" && userRequest(text)) break;
  }
  turn.reverse();

  // The transcript may lag behind, so the call is added in case it is not there yet.
  const call = { type: "tool_use", id: event.callId, name: event.tool, input: event.input };
  const { calls } = findToolUse(anthropic, [...turn, { role: "assistant", content: [call] }]);
  const spoken =
    calls.findLast(({ id, messageIndex }) => id === event.callId && messageIndex < turn.length) ??
    calls.at(-1);
  const purpose = asString(event.input.description) || asString(event.input.prompt);
  return {
    intent: [spoken?.intent, composeIntent("", purpose)].filter(Boolean).join("\n"),
    model: event.model ?? (asString(turn.findLast(({ model }) => model)?.model) || undefined),
  };
}

function* linesFromLast(bytes: Buffer): Generator<string> {
  for (let end = bytes.length; end > 0; ) {
    const lineFeed = bytes.lastIndexOf("\n", end - 1);
    yield bytes.toString("utf8", lineFeed + 1, end);
    end = lineFeed;
  }
}

async function readTail(path: string): Promise<Buffer> {
  const file = await open(path);
  try {
    const { size } = await file.stat();
    const tail = Buffer.allocUnsafe(Math.min(size, TAIL_BYTES));
    const { bytesRead } = await file.read(tail, 0, tail.length, size - tail.length);
    return tail.subarray(0, bytesRead);
  } finally {
    await file.close();
  }
}
