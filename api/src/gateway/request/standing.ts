import type { JsonObject } from "@keepline/runtime/messages";
import type { Exchange } from "../exchange.ts";
import { SLOTS } from "../history/notes.ts";
import type { History } from "../history/read-history.ts";

/**
 * - `known`: the gateway has shaped this conversation's earlier requests.
 * - `opening`: the model has read no result yet, so it can begin to.
 * - `midway`: the model has read results that did not pass through it. Adding a tool now would break the prefix.
 */
export type Standing = "known" | "opening" | "midway";

export function findStanding({ dialect }: Exchange, history: History, body: JsonObject): Standing {
  const { results, heldName, held, notes, noteAt } = history;
  if (held) return held.tooling ? "known" : "midway";
  if (heldName !== undefined)
    return dialect.held?.growsInPlace(body) && results.length === 0 ? "opening" : "midway";

  const read = results.filter(({ isNew }) => !isNew);
  const wasShaped =
    read.some(({ key }) => noteAt(key, SLOTS.decided)) ||
    notes.some(({ slot }) => slot === SLOTS.rewritten || slot === SLOTS.declared);
  if (wasShaped) return "known";
  return read.length > 0 ? "midway" : "opening";
}
