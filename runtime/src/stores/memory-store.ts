import { checkKey } from "./check-key.ts";
import { checkLimit } from "./check-limit.ts";
import type { Store } from "./store.ts";

export interface MemoryStoreOptions {
  /** @default 256 MiB */
  maxBytes?: number;
}

/** When full it refuses a write: dropping an older original would leave a marker that points to nothing. */
export function memoryStore({ maxBytes = 256 * 2 ** 20 }: MemoryStoreOptions = {}): Required<Store> {
  checkLimit("maxBytes", maxBytes);
  const values = new Map<string, Uint8Array>();
  let usedBytes = 0;

  function sizeOf(key: string, value: Uint8Array | undefined): number {
    return value ? key.length + value.length : 0;
  }

  function write(key: string, value: Uint8Array): void {
    const nextBytes = usedBytes + sizeOf(key, value) - sizeOf(key, values.get(key));
    if (nextBytes > maxBytes) throw new Error(`The memory store is full (maxBytes is ${maxBytes}).`);
    values.set(key, new Uint8Array(value));
    usedBytes = nextBytes;
  }

  return {
    volatile: true,
    get: async (key) => values.get(checkKey(key))?.slice(),
    put: async (key, value) => write(checkKey(key), value),
    async putIfAbsent(key, value) {
      if (values.has(checkKey(key))) return false;
      write(key, value);
      return true;
    },
    async delete(key) {
      usedBytes -= sizeOf(key, values.get(checkKey(key)));
      values.delete(key);
    },
  };
}
