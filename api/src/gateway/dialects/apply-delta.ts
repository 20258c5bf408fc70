import { asArray, asObject, asString, isObject, type JsonObject } from "@keepline/runtime/messages";

/** Some servers repeat these in every piece. */
const WHOLE_FIELDS = new Set(["role", "id", "type", "name"]);

/** Adds a streamed piece to what came before. Text and lists grow, so fields that Keepline does not know arrive whole too. */
export function applyDelta(before: JsonObject, delta: JsonObject): JsonObject {
  const fields = Object.entries(delta).map(([field, piece]) => [field, grow(field, before[field], piece)]);
  return { ...before, ...Object.fromEntries(fields) };
}

function grow(field: string, before: unknown, piece: unknown): unknown {
  if (WHOLE_FIELDS.has(field)) return piece || before;
  if (typeof piece === "string") return asString(before) + piece;
  if (Array.isArray(piece)) return [...asArray(before), ...piece];
  return isObject(piece) ? applyDelta(asObject(before), piece) : (piece ?? before);
}
