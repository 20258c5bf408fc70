import { encodeText } from "../stores/text-codec.ts";

/** Gives hex. A server passes Node.js's own, which costs it far less than Web Crypto. */
export type Sha256 = (bytes: Uint8Array<ArrayBuffer>) => string | Promise<string>;

/** The fields are written as JSON, so no two lists give the same input. */
export async function hashFields(fields: unknown[], text = "", sha256: Sha256 = webSha256): Promise<string> {
  return sha256(encodeText(JSON.stringify(fields) + text));
}

async function webSha256(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", bytes);
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
