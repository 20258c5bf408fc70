import type { IncomingMessage } from "node:http";
import { text } from "node:stream/consumers";
import type { Fetch } from "@keepline/sdk";

/** What the SDK needs of `fetch`. The real one compiles its parser on first use, which takes longer than the rest of a hook. */
export const lightFetch: Fetch = async (url, { body, ...options }) => {
  const { request } = await (/^https:/i.test(url) ? import("node:https") : import("node:http"));
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    request(url, options, resolve).on("error", reject).end(body);
  });
  const { statusCode: status = 0, headersDistinct } = response;
  return {
    ok: status >= 200 && status < 300,
    status,
    headers: { get: (name) => headersDistinct[name]?.join(", ") ?? null },
    text: () => text(response),
  };
};
