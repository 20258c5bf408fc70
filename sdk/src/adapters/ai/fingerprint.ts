import { canonicalJson, type FoundResult } from "@keepline/runtime/messages";
import { hashFields } from "@keepline/runtime/replay";

/** Each step of a run sends the same objects again, and sorting their keys is most of this adapter's work. */
const known = new WeakMap<object, { callId: string; text: string; fingerprint: string }>();

/** Ties a carried view to its result, so that an edited result loses it. Key order does not count: databases change it. */
export async function fingerprintOf({ callId, text }: FoundResult, value: unknown): Promise<string> {
  const hash = async (content: string) => (await hashFields([callId], content)).slice(0, 16);
  if (typeof value !== "object" || value === null) return hash(text);

  const earlier = known.get(value);
  if (earlier?.callId === callId && earlier.text === text) return earlier.fingerprint;
  const fingerprint = await hash(canonicalJson(value));
  known.set(value, { callId, text, fingerprint });
  return fingerprint;
}
