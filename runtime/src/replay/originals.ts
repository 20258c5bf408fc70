import type { KeptRange } from "@keepline/core/protocol";
import type { Store } from "../stores/store.ts";
import { decodeText, encodeText } from "../stores/text-codec.ts";
import { hashFields } from "./hash-fields.ts";

/** The text behind a reference, and where it came from. */
export interface Original {
  text: string;
  /** What the view showed of it. */
  kept?: KeptRange[];
  tool?: string;
  callId?: string;
  conversationId?: string;
  agent?: string;
  model?: string;
}

/** A reference that was saved under a scope opens only with that scope. */
export interface OriginalAddress {
  ref: string;
  scope?: string;
}

/** Stored as one line of JSON, then the text as it is. */
export async function saveOriginal(
  store: Store,
  address: OriginalAddress,
  original: Original,
): Promise<void> {
  const { text, ...details } = original;
  await store.put(await keyOf(address), encodeText(`${JSON.stringify(details)}\n${text}`));
}

export async function loadOriginal(store: Store, address: OriginalAddress): Promise<Original | undefined> {
  const bytes = await store.get(await keyOf(address));
  if (!bytes) return undefined;
  const record = decodeText(bytes);
  const headerEnd = record.indexOf("\n");
  return { ...JSON.parse(record.slice(0, headerEnd)), text: record.slice(headerEnd + 1) };
}

async function keyOf({ ref, scope }: OriginalAddress): Promise<string> {
  return `originals/${await hashFields([scope ?? "", ref])}`;
}
