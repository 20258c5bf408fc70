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

const without = (headers: IncomingHttpHeaders, names: RegExp) =>
  Object.entries(headers).flatMap(([name, value]): [string, string][] =>
    PER_HOP.test(name) || names.test(name) ? [] : [[name, String(value)]],
  );

export function headersForUpstream(headers: IncomingHttpHeaders): Record<string, string> {
  const forwarded = without(headers, NOT_FOR_UPSTREAM);
  const [leaking] = forwarded.find(([, value]) => value.includes(String(headers["x-keepline-key"]))) ?? [];
  if (leaking) {
    throw new ApiError(
      "invalid_request",
      `The header ${leaking} holds your Keepline key. It belongs only in X-Keepline-Key.`,
    );
  }
  return Object.fromEntries(forwarded);
}

export function headersForClient(headers: IncomingHttpHeaders): Headers {
  return new Headers(without(headers, NOT_FOR_CLIENT));
}
