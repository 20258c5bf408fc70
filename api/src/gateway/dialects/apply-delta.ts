import { asArray, asObject, asString, isObject, type JsonObject } from "@keepline/runtime/messages";

/** Some servers repeat these in every piece. */
const WHOLE_FIELDS = new Set(["role", "id", "type", "name"]);

/** The lists that were made here, and so may grow in place. Some servers add an item with every token. */
const ownLists = new WeakSet<unknown[]>();

/** Adds a streamed piece to what came before. Text and lists grow, so fields that Keepline does not know arrive whole too. */
export function applyDelta(before: JsonObject, delta: JsonObject): JsonObject {
  let after = before;
  for (const field of Object.keys(delta))
    after = { ...after, [field]: grow(field, before[field], delta[field]) };
  return after;
}

function grow(field: string, before: unknown, piece: unknown): unknown {
  if (WHOLE_FIELDS.has(field)) return piece || before;
  if (typeof piece === "string") return asString(before) + piece;
  if (Array.isArray(piece)) {
    const list = Array.isArray(before) && ownLists.has(before) ? before : [...asArray(before)];
    for (const item of piece) list.push(item);
    ownLists.add(list);
    return list;
  }
  return isObject(piece) ? applyDelta(asObject(before), piece) : (piece ?? before);
}
