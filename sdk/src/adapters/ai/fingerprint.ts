import { canonicalJson, type FoundResult } from "@keepline/runtime/messages";
import { hashFields } from "@keepline/runtime/replay";
import { LRUCache } from "lru-cache";

/** Each step of a run sends all results again, and hashing them would be most of this adapter's work. */
const known = new LRUCache<string, { text: string; fingerprint: string }>({
  maxSize: 16_000_000,
  sizeCalculation: ({ text }, key) => text.length + key.length + 100,
});

/** Ties a carried view to its result, so that an edited result loses it. Key order does not count: databases change it. */
export async function fingerprintOf({ callId, text }: FoundResult, value: unknown): Promise<string> {
  const key = `${typeof value} ${text.length} ${callId}`;
  const earlier = known.get(key);
  if (earlier?.text === text) return earlier.fingerprint;
  const content = typeof value === "object" ? canonicalJson(value) : text;
  const fingerprint = (await hashFields([callId], content)).slice(0, 16);
  known.set(key, { text, fingerprint });
  return fingerprint;
}
