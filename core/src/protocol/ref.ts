const DIGITS = 21;

/** Decimal digits cost a fixed seven tokens, and 21 of them hold 69 bits. */
export const REF_PATTERN = new RegExp(`kl_\\d{${DIGITS}}`);

/** Makes a reference from 16 or more unguessable bytes. */
export function refFromBytes(bytes: Uint8Array): string {
  const value = bytes.reduce((sum, byte) => (sum << 8n) | BigInt(byte), 0n);
  return `kl_${(value % 10n ** BigInt(DIGITS)).toString().padStart(DIGITS, "0")}`;
}

export function createRef(): string {
  return refFromBytes(crypto.getRandomValues(new Uint8Array(16)));
}
