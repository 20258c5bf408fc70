import { promisify } from "node:util";
import { brotliDecompress, gunzip, inflate } from "node:zlib";
import { ApiError, rootCause } from "../errors.ts";
import type { AppContext } from "./context.ts";

export const MEGABYTE = 1024 * 1024;

const DECOMPRESSORS = new Map([
  ["gzip", promisify(gunzip)],
  ["deflate", promisify(inflate)],
  ["br", promisify(brotliDecompress)],
]);

/** The request's body, decompressed. Reading stops as soon as it passes `maxBytes`. */
export async function readBody(c: AppContext, maxBytes: number): Promise<Buffer> {
  const encoding = c.env.incoming.headers["content-encoding"]?.toLowerCase() ?? "identity";
  if (encoding === "identity") return receive(c, maxBytes);

  const decompress = DECOMPRESSORS.get(encoding);
  if (!decompress)
    throw new ApiError("unsupported_encoding", "Content-Encoding must be gzip, deflate or br.");
  return decompress(await receive(c, maxBytes), { maxOutputLength: maxBytes }).catch((error) => {
    if (rootCause(error).code === "ERR_BUFFER_TOO_LARGE") throw tooLarge(maxBytes);
    throw new ApiError("invalid_request", `The body is not valid ${encoding}.`);
  });
}

/** Reads Node's own stream: going through a web stream would cost more than the rest of a small request. */
function receive({ env: { incoming } }: AppContext, maxBytes: number): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const cutShort = () => reject(new ApiError("invalid_request", "The body was cut short."));
    if (Number(incoming.headers["content-length"]) > maxBytes) return reject(tooLarge(maxBytes));
    if (incoming.destroyed) return cutShort();
    const chunks: Buffer[] = [];
    let size = 0;
    incoming.on("data", function collect(chunk: Buffer) {
      size += chunk.length;
      chunks.push(chunk);
      if (size <= maxBytes) return;
      incoming.off("data", collect);
      chunks.length = 0;
      reject(tooLarge(maxBytes));
    });
    incoming.on("end", () => resolve(Buffer.concat(chunks.splice(0))));
    incoming.on("error", cutShort);
  });
}

function tooLarge(maxBytes: number): ApiError {
  return new ApiError(
    "body_too_large",
    `The body may have ${maxBytes / MEGABYTE} MB at most, after decompression.`,
  );
}
