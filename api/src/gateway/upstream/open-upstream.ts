import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { Agent, request } from "undici";
import type { Config } from "../../config.ts";
import { ApiError } from "../../errors.ts";
import type { AppContext } from "../../http/context.ts";
import type { Dialect } from "../dialects/dialect.ts";
import { chooseUpstream } from "./choose-upstream.ts";
import { headersForClient, headersForUpstream } from "./forward-headers.ts";

/** A model may think for longer than any default allows. The client's own timeout ends the call. */
const dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0 });

export interface UpstreamReply {
  status: number;
  sentAt: number;
  /** Those that the client may get. */
  headers: Headers;
  body: AsyncIterable<Uint8Array>;
  bytes(): Promise<Buffer<ArrayBuffer>>;
}

export type Upstream = (body: Uint8Array | string | undefined) => Promise<UpstreamReply>;

/** Gives the function that sends this request on with a given body. It stops when the client hangs up. */
export function openUpstream(c: AppContext, config: Config, vendor: Dialect["vendor"]): Upstream {
  const url = chooseUpstream(config, vendor, c.req.header("x-keepline-upstream"), new URL(c.req.url));
  const headers = { ...headersForUpstream(c.env.incoming.headers), "accept-encoding": "gzip" };
  const { method, signal } = c.req.raw;

  function fail(cause: unknown): never {
    throw signal.aborted ? cause : upstreamFailed(cause);
  }

  async function* chunksOf(stream: AsyncIterable<Uint8Array>) {
    try {
      yield* stream;
    } catch (error) {
      fail(error);
    }
  }

  return async (sent) => {
    const sentAt = Date.now();
    // `fetch` would cost a fifth of all the gateway's work.
    const response = await request(url, { method, headers, body: sent, signal, dispatcher }).catch(fail);
    if (response.headers.location && response.statusCode >= 300) {
      // Followed by the gateway or the client, it would carry a key to an address that the operator did not list.
      await response.body.dump();
      throw upstreamFailed(new Error("The upstream answered with a redirect."));
    }
    const isZipped = response.headers["content-encoding"] === "gzip";
    // A pipeline's error also ends its last stream, where the reader meets it.
    const body = chunksOf(isZipped ? pipeline(response.body, createGunzip(), () => {}) : response.body);
    return {
      status: response.statusCode,
      sentAt,
      headers: headersForClient(response.headers),
      body,
      async bytes() {
        const chunks = [];
        for await (const chunk of body) chunks.push(chunk);
        return Buffer.concat(chunks);
      },
    };
  };
}

export function upstreamFailed(cause?: unknown): ApiError {
  return new ApiError("upstream_failed", "The provider could not be reached, or broke off its reply.", {
    cause,
  });
}
