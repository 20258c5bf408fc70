import {
  deriveConversationId,
  findToolUse,
  type JsonObject,
  type MessageReading,
} from "@keepline/runtime/messages";
import { ApiError } from "../../errors.ts";
import { sha256 } from "../../ids.ts";
import { findReplays, type Replay } from "../../storage/views.ts";
import { asMessages } from "../dialects/dialect.ts";
import type { Exchange } from "../exchange.ts";
import { type HeldState, readHeldState } from "./held-state.ts";
import { historyPoints, type KeyedResult, keyResults } from "./keys.ts";
import { type Note, readNotes } from "./notes.ts";

/** Far more than any model's context holds. Each part costs a hash and a lookup. */
const MAX_PARTS = 30_000;

/** A request's history as the client sent it, with all that is stored about it. */
export interface History {
  messages: unknown[];
  readings: MessageReading[];
  results: KeyedResult[];
  /** `points[i]` names the history before message `i`; `end` names all of it. */
  points: string[];
  end: string;
  /** The user's latest request. */
  request: string;
  conversationId: string;
  /** The name under which the provider holds earlier messages, and what the gateway knows of them. */
  heldName: string | undefined;
  held: HeldState | undefined;
  replays: Map<string, Replay>;
  notes: Note[];
  notesAt(key: string | undefined): Note[];
  noteAt(key: string | undefined, slot: string): Note | undefined;
}

export async function readHistory(exchange: Exchange, body: JsonObject): Promise<History> {
  const { services, caller, scope } = exchange;
  const { format, historyField, held: holding } = exchange.dialect;
  const messages = asMessages(body[historyField]);
  const heldName = holding?.continues(body);
  const held = heldName === undefined ? undefined : await readHeldState(exchange, heldName);

  const context = held?.context ?? [];
  const readings = messages.map(format.readMessage);
  refuseTooManyParts(readings);
  // A reply that the client has begun for the model does not mean that the model has read the results before it.
  const beforePrefill = messages.slice(0, readings.findLastIndex(({ role }) => role !== "assistant") + 1);
  const { results: found, request } = findToolUse(format, [...context, ...beforePrefill]);
  const results = keyResults(
    found.map((result) => ({ ...result, messageIndex: result.messageIndex - context.length })),
    scope,
  );
  const points = historyPoints(readings, results, scope, heldName);

  const resultKeys = results.map(({ key }) => key);
  const [replays, notes, conversationId] = await Promise.all([
    findReplays(services, caller.workspace.id, resultKeys),
    readNotes(exchange, [...resultKeys, ...points]),
    held?.conversationId ?? deriveConversationId(format, messages, sha256),
  ]);
  const notesByKey = new Map<string | undefined, Note[]>();
  for (const note of notes) notesByKey.set(note.key, [...(notesByKey.get(note.key) ?? []), note]);

  return {
    messages,
    readings,
    results,
    points,
    end: points.at(-1) ?? "",
    request,
    conversationId,
    heldName,
    held,
    replays,
    notes,
    notesAt: (key) => notesByKey.get(key) ?? [],
    noteAt: (key, slot) => notesByKey.get(key)?.find((note) => note.slot === slot),
  };
}

function refuseTooManyParts(readings: MessageReading[]): void {
  const parts = readings.reduce(
    (sum, { calls, results }) => sum + 1 + calls.length + results.flatMap(({ parts }) => parts).length,
    0,
  );
  if (parts > MAX_PARTS) {
    throw new ApiError(
      "body_too_large",
      `A history may hold ${MAX_PARTS} messages, calls and result texts at most.`,
    );
  }
}
