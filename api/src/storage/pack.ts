import { promisify } from "node:util";
import {
  brotliCompress,
  brotliCompressSync,
  brotliDecompress,
  brotliDecompressSync,
  constants,
} from "node:zlib";
import { decodeText, encodeText } from "@keepline/runtime/stores";

const compress = promisify(brotliCompress);
const decompress = promisify(brotliDecompress);

/** Below these sizes the work takes less time than handing it to another thread. */
const INLINE_BYTES = 64 * 1024;
const INLINE_PACKED_BYTES = 8 * 1024;

/** Compresses a text without loss: NUL and lone surrogates come back as they were. */
export async function pack(text: string): Promise<Uint8Array> {
  const bytes = encodeText(text);
  const params = { [constants.BROTLI_PARAM_QUALITY]: 1, [constants.BROTLI_PARAM_SIZE_HINT]: bytes.length };
  return (bytes.length <= INLINE_BYTES ? brotliCompressSync : compress)(bytes, { params });
}

export async function unpack(packed: Uint8Array): Promise<string> {
  return decodeText(await (packed.length <= INLINE_PACKED_BYTES ? brotliDecompressSync : decompress)(packed));
}

export const packJson = (value: unknown) => pack(JSON.stringify(value));

export const unpackJson = async <Value>(packed: Uint8Array): Promise<Value> =>
  JSON.parse(await unpack(packed));
