import { asObjects, type JsonObject } from "@keepline/runtime/messages";
import type { Exchange } from "../exchange.ts";
import { findTurns, restoreTurns } from "./hidden-turns.ts";
import { type Note, SLOTS } from "./notes.ts";
import type { History } from "./read-history.ts";

/**
 * The history as the model saw it: with its hidden turns, and without the thinking that a rewrite made void.
 * `viewed` is the client's history with the views in place. `restored` lists the notes that it rests on.
 */
export async function rebuildHistory(
  { dialect }: Exchange,
  history: History,
  viewed: unknown[],
  isRewrittenNow: boolean,
) {
  const { format } = dialect;
  const rewrittenAt = isRewrittenNow
    ? viewed.length
    : history.points.findLastIndex((point) => history.noteAt(point, SLOTS.rewritten));

  const messages: unknown[] = [];
  const restored: Note[] = [];
  let owed: JsonObject[] = format.resultMessages(history.held?.owed ?? []);
  const append = (index: number, added: unknown[]) => {
    const kept = index < rewrittenAt ? format.dropThinking(added) : added;
    messages.push(...(owed.length > 0 ? dialect.joinResults(owed, kept) : kept));
    owed = [];
  };

  for (let index = 0; index < viewed.length; ) {
    const found = findTurns(format, history, index);
    const hidden =
      found && (await restoreTurns(dialect, found.note, asObjects(viewed.slice(index, found.end))));
    if (found && hidden) {
      append(index, hidden.turns);
      owed = hidden.results;
      restored.push(found.note);
      index = found.end;
    } else {
      append(index, [viewed[index++]]);
    }
  }
  append(viewed.length, []);
  return { messages, restored };
}
