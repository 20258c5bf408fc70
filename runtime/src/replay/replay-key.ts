import type { ShrinkRequest } from "@keepline/core/protocol";
import { hashFields, type Sha256 } from "./hash-fields.ts";

export type ReplayIdentity = Pick<ShrinkRequest, "scope" | "conversationId" | "intent" | "callId" | "output">;

/**
 * Names one result of one call, as 64 hex digits. Call ids repeat, so the output is part of it.
 * Without a call id there is none. Stored decisions are found by it: it must never change.
 */
export async function replayKey(identity: ReplayIdentity, sha256?: Sha256): Promise<string | undefined> {
  const { scope, conversationId, intent, callId, output } = identity;
  if (!callId) return undefined;
  const context = conversationId ? ["conversation", conversationId] : ["intent", intent ?? ""];
  return hashFields([scope ?? "", ...context, callId], output, sha256);
}
