import { LRUCache } from "lru-cache";

/**
 * Shares a lookup among all who ask within `ttlMs`, also while it is under way. A failure is not kept.
 * It is not the cache's own `fetchMethod`, which fails those who wait when an entry is dropped.
 */
export function cachedLookup<Value>(load: (key: string) => Promise<Value>, ttlMs: number) {
  const lookups = new LRUCache<string, Promise<Value>>({ max: 10_000, ttl: ttlMs });
  return {
    read(key: string): Promise<Value> {
      const cached = lookups.get(key);
      if (cached) return cached;
      const lookup = load(key);
      lookups.set(key, lookup);
      lookup.catch(() => lookups.delete(key));
      return lookup;
    },
    forget: (key: string) => void lookups.delete(key),
    clear: () => lookups.clear(),
  };
}
