// The client sees one reply where the model took several turns. Later requests must carry those turns again.
import {
  asArray,
  asObject,
  asObjects,
  type HistoryFormat,
  type JsonObject,
  parseSource,
  printSource,
} from "@keepline/runtime/messages";
import type { Dialect } from "../dialects/dialect.ts";
import { replyFingerprint } from "./keys.ts";
import { type NewNote, type Note, readNoteText } from "./notes.ts";
import type { History } from "./read-history.ts";

const SLOT_PREFIX = "turns:";

export interface HiddenTurns {
  /** All that the provider saw and said, from the first round's reply to the last's. */
  turns: JsonObject[];
  /** Results for the last round's calls of `expand`. They join those of the client. */
  results: JsonObject[];
}

interface ReplyFacts {
  /** How many messages the client got, and their ids where they have any. */
  count: number;
  ids: unknown[];
}

export interface FoundTurns {
  note: Note;
  /** The index after the client's copy of the reply. */
  end: number;
}

export const turnsSlot = (format: HistoryFormat, shown: unknown[]) =>
  SLOT_PREFIX + replyFingerprint(shown.map(format.readMessage));

export function turnsNote(
  format: HistoryFormat,
  history: History,
  shown: JsonObject[],
  hidden: HiddenTurns,
): NewNote {
  const facts: ReplyFacts = { count: shown.length, ids: shown.flatMap(({ id }) => id ?? []) };
  return { key: history.end, slot: turnsSlot(format, shown), facts, text: printSource(hidden) };
}

/** The turns behind the reply that starts at this index. Regenerated replies share the point, and differ in their slot. */
export function findTurns(format: HistoryFormat, history: History, start: number): FoundTurns | undefined {
  const { messages, readings, points } = history;
  const notes = history.notesAt(points[start]).filter(({ slot }) => slot.startsWith(SLOT_PREFIX));
  if (notes.length === 0 || readings[start]?.role !== "assistant") return undefined;
  let runEnd = start;
  while (readings[runEnd]?.role === "assistant") runEnd++;

  for (const note of notes) {
    const { count, ids }: ReplyFacts = JSON.parse(note.facts ?? "{}");
    // A reply that the client had continued runs on into the next.
    for (const end of [runEnd, Math.min(runEnd, start + count)]) {
      const shown = asObjects(messages.slice(start, end));
      const isReferred =
        end - start <= count && shown.some(({ type, id }) => type === "item_reference" && ids.includes(id));
      if (isReferred || note.slot === turnsSlot(format, shown)) return { note, end };
    }
  }
  return undefined;
}

/** The stored turns, in keeping with what the client has done to its copy of the reply. */
export async function restoreTurns(
  dialect: Dialect,
  note: Note,
  shown: JsonObject[],
): Promise<HiddenTurns | undefined> {
  const text = await readNoteText(note);
  if (text === undefined) return undefined;
  const stored = asObject(parseSource(text));
  const { format } = dialect;

  // Clients correct arguments before they run a call, and their copy is what was run.
  const clientCalls = new Map<unknown, JsonObject>();
  for (const message of shown) dialect.editCalls(message, (call, { id }) => void clientCalls.set(id, call));
  const storedTurns = asObjects(stored.turns);
  const lastRound = storedTurns.findLastIndex((turn) => format.readMessage(turn).role === "tool") + 1;
  let turns = storedTurns.map((turn, index) =>
    index < lastRound
      ? turn
      : (dialect.editCalls(turn, (call, { id }) => clientCalls.get(id) ?? call) ?? turn),
  );

  // Thinking may be left out altogether, but not here and there.
  if (!hasThinking(format, shown)) turns = format.dropThinking(turns);
  return { turns: withCacheMarker(turns, shown), results: asObjects(stored.results) };
}

export function hasThinking(format: HistoryFormat, messages: unknown[]): boolean {
  const without = format.dropThinking(messages);
  return messages.some((message, index) => message !== without[index]);
}

/** A marker on the reply's last text moves to that text's new place. Calls bring their own. */
function withCacheMarker(turns: JsonObject[], shown: JsonObject[]): JsonObject[] {
  const marked = asObjects(shown.at(-1)?.content).findLast(
    ({ type, cache_control }) => type === "text" && cache_control,
  );
  if (!marked) return turns;
  const hasText = (block: JsonObject) => block.type === "text" && block.text === marked.text;
  const index = turns.findLastIndex(({ content }) => asObjects(content).some(hasText));
  const turn = turns[index];
  if (!turn) return turns;
  const content = asArray(turn.content).with(asObjects(turn.content).findLastIndex(hasText), marked);
  return turns.with(index, { ...turn, content });
}
