import { hashFields } from "../replay/index.ts";
import { decodeText, encodeText, type Store } from "../stores/index.ts";

export async function loadJson<T>(store: Store, key: string): Promise<T | undefined> {
  const bytes = await store.get(key);
  return bytes && JSON.parse(decodeText(bytes));
}

export function saveJson(store: Store, key: string, value: unknown): Promise<void> {
  return store.put(key, encodeText(JSON.stringify(value)));
}

/** Computes a value once for its content. A store that fails only costs the work again. */
export async function cached<T>(store: Store, content: unknown[], compute: () => T | Promise<T>): Promise<T> {
  const key = `layers/${await hashFields(content)}`;
  const known = await loadJson<T>(store, key).catch(() => undefined);
  if (known !== undefined) return known;
  const value = await compute();
  await saveJson(store, key, value).catch(() => undefined);
  return value;
}
