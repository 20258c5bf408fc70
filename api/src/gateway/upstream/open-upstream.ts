import { Agent, fetch } from "undici";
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
  const headers = headersForUpstream(c.env.incoming.headers);
  const { method, signal } = c.req.raw;

  function fail(cause: unknown): never {
    throw signal.aborted ? cause : upstreamFailed(cause);
  }

  return async (body) => {
    const sentAt = Date.now();
    // A redirect would carry the provider's key to an address that the operator did not list.
    const response = await fetch(url, { method, headers, body, signal, dispatcher, redirect: "error" }).catch(
      fail,
    );
    return {
      status: response.status,
      sentAt,
      headers: headersForClient(response.headers),
      body: (async function* () {
        try {
          yield* response.body ?? [];
        } catch (error) {
          fail(error);
        }
      })(),
      bytes: async () => Buffer.from(await response.arrayBuffer().catch(fail)),
    };
  };
}

export function upstreamFailed(cause?: unknown): ApiError {
  return new ApiError("upstream_failed", "The provider could not be reached, or broke off its reply.", {
    cause,
  });
}
