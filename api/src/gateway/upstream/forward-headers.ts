import type { IncomingHttpHeaders } from "node:http";
import { ApiError } from "../../errors.ts";

/** These describe one connection or one encoding of the body, and the gateway changes both. */
const PER_HOP =
  /^(connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|content-(length|encoding))$/;

/** Keepline's own, its dashboard's cookie, and what proxies in front of it said about the client. */
const NOT_FOR_UPSTREAM =
  /^(x-keepline-.*|host|cookie|expect|accept-encoding|forwarded|x-forwarded-.*|x-real-ip)$/;

/** These would bind the client to Keepline's address in the provider's name. */
const NOT_FOR_CLIENT = /^(set-cookie|alt-svc|strict-transport-security)$/;

export function headersForUpstream(headers: IncomingHttpHeaders): [string, string][] {
  const keeplineKey = String(headers["x-keepline-key"]);
  return Object.entries(headers).flatMap(([name, value]): [string, string][] => {
    if (PER_HOP.test(name) || NOT_FOR_UPSTREAM.test(name)) return [];
    if (String(value).includes(keeplineKey)) {
      throw new ApiError(
        "invalid_request",
        `The header ${name} holds your Keepline key. It belongs only in X-Keepline-Key.`,
      );
    }
    return [[name, String(value)]];
  });
}

export function headersForClient(headers: Iterable<[string, string]>): Headers {
  return new Headers([...headers].filter(([name]) => !PER_HOP.test(name) && !NOT_FOR_CLIENT.test(name)));
}
