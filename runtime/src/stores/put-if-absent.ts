import type { Store } from "./store.ts";

/** Atomic where the store can be. Says whether it wrote. */
export async function putIfAbsent(store: Store, key: string, value: Uint8Array): Promise<boolean> {
  if (store.putIfAbsent) return store.putIfAbsent(key, value);
  if (await store.get(key)) return false;
  await store.put(key, value);
  return true;
}
