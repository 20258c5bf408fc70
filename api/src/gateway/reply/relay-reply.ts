import { ReadableStream } from "node:stream/web";
import type { UpstreamReply } from "../upstream/open-upstream.ts";

export const isSuccess = ({ status }: UpstreamReply) => status >= 200 && status < 300;

/** The provider's status and headers, with its own body or the one given. */
export function relayReply(
  reply: UpstreamReply,
  body: string | Uint8Array | AsyncIterable<Uint8Array> = reply.body,
): Response {
  const { status, headers } = reply;
  if (status === 204 || status === 304) return new Response(null, { status, headers });
  const isWhole = typeof body === "string" || body instanceof Uint8Array;
  return new Response((isWhole ? body : ReadableStream.from(body)) as BodyInit, { status, headers });
}
