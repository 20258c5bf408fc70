/** No UTF-8 text holds this byte. */
const ESCAPED = 0xff;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** UTF-8, except that text with lone surrogates, which UTF-8 cannot hold, is flagged and written as JSON. */
export function encodeText(text: string): Uint8Array<ArrayBuffer> {
  if (text.isWellFormed()) return encoder.encode(text);
  const bytes = encoder.encode(` ${JSON.stringify(text)}`);
  bytes[0] = ESCAPED;
  return bytes;
}

export function decodeText(bytes: Uint8Array): string {
  return bytes[0] === ESCAPED ? JSON.parse(decoder.decode(bytes.subarray(1))) : decoder.decode(bytes);
}
