import { encodeText } from "../stores/text-codec.ts";

/** SHA-256 in hex. The fields are written as JSON, so no two lists give the same input. */
export async function hashFields(fields: unknown[], text = ""): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", encodeText(JSON.stringify(fields) + text));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
