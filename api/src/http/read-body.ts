import type { Readable } from "node:stream";
import { createBrotliDecompress, createGunzip, createInflate } from "node:zlib";
import { ApiError } from "../errors.ts";
import type { AppContext } from "./context.ts";

export const MEGABYTE = 1024 * 1024;

const DECOMPRESSORS = new Map([
  ["gzip", createGunzip],
  ["deflate", createInflate],
  ["br", createBrotliDecompress],
]);

/**
 * The request's body, decompressed. Reading stops as soon as it passes `maxBytes`.
 * It reads Node's own stream: a web stream would cost more than the rest of a small request.
 */
export function readBody(
  { env: { incoming, facts, bodies } }: AppContext,
  maxBytes: number,
): Promise<Buffer> {
  const encoding = incoming.headers["content-encoding"]?.toLowerCase() ?? "identity";
  const decompressor = DECOMPRESSORS.get(encoding)?.();
  const source: Readable = decompressor ?? incoming;
  const chunks: Buffer[] = [];
  let size = 0;

  return new Promise((resolve, reject) => {
    function refuse(error: ApiError): void {
      source.off("data", collect);
      incoming.unpipe().resume();
      decompressor?.destroy();
      chunks.length = 0;
      reject(error);
    }

    function collect(chunk: Buffer): void {
      chunks.push(chunk);
      size += chunk.length;
      const refusal =
        size > maxBytes ? tooLarge(maxBytes) : bodies.hold(facts, facts.workspaceId ?? "", size);
      if (refusal) refuse(refusal);
    }

    const cutShort = () => refuse(new ApiError("invalid_request", "The body was cut short."));
    if (incoming.destroyed) return cutShort();
    if (Number(incoming.headers["content-length"]) > maxBytes) return refuse(tooLarge(maxBytes));
    if (encoding !== "identity" && !decompressor) {
      return refuse(new ApiError("unsupported_encoding", "Content-Encoding must be gzip, deflate or br."));
    }
    source.on("data", collect).on("end", () => resolve(Buffer.concat(chunks.splice(0))));
    incoming.on("error", cutShort);
    if (!decompressor) return;
    incoming.pipe(decompressor);
    decompressor.on("error", () =>
      refuse(new ApiError("invalid_request", `The body is not valid ${encoding}.`)),
    );
  });
}

function tooLarge(maxBytes: number): ApiError {
  return new ApiError(
    "body_too_large",
    `The body may have ${maxBytes / MEGABYTE} MB at most, after decompression.`,
  );
}
