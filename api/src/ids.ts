import { hash, randomBytes, randomUUID } from "node:crypto";

/** An id that shows its kind, as in `key_5f0c1b2a9d3e47c8b1a0`. */
export function createId(kind: string): string {
  // UUIDs come from a prefilled pool, which matters for an id on every request. These 20 digits of one are random.
  const uuid = randomUUID();
  return `${kind}_${uuid.slice(0, 8)}${uuid.slice(24)}`;
}

export function createSecret(): string {
  return randomBytes(24).toString("hex");
}

/** In hex. It is also how secrets are kept: they are random and long, so a fast hash is safe. */
export function sha256(data: string | Uint8Array): string {
  return hash("sha256", data);
}
