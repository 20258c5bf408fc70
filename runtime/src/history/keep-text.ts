import { refFromBytes } from "@keepline/core/protocol";
import { hashFields, type Original, saveOriginal } from "../replay/index.ts";
import { encodeText, openStore, type StoreSource } from "../stores/index.ts";

/** The store that your `Keepline` client reads, or a function that saves a text elsewhere and returns its reference. */
export type TextStore = StoreSource | ((text: string) => Promise<string>);

/**
 * Saves a text where `expand` finds it, and returns its reference. That comes from the content,
 * so saving a text again gives the same bytes in the history and keeps the prompt cache.
 */
export async function keepText(store: TextStore, original: Original, scope?: string): Promise<string> {
  if (typeof store === "function") return store(original.text);
  const ref = refFromBytes(encodeText(await hashFields([scope], original.text)));
  await saveOriginal(openStore(store), { ref, scope }, original);
  return ref;
}

/** Opens a store's URL now, so that a wrong one throws and is not taken for a failed write. */
export function openTextStore(store: TextStore): TextStore {
  return typeof store === "function" ? store : openStore(store);
}
