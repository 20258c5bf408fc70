import type { ErrorReply } from "@keepline/core/contracts";
import { toQueryString } from "../navigation/query-string.ts";
import { ApiError } from "./api-error.ts";
import { chosenWorkspace } from "./chosen-workspace.ts";
import type { Input, Reply, Route } from "./routes.ts";
import { toSentence } from "./to-sentence.ts";

/** A read that has no answer by then counts as an outage. A change may take longer, and must not seem to have failed. */
const READ_TIMEOUT_MS = 30_000;

export function apiUrl<R extends Route>(route: R, { param = "", query }: Input<R> = {}): string {
  const path = route.slice(route.indexOf("/")).replace(/:\w+/, encodeURIComponent(param));
  const search = toQueryString(Object.assign({ workspace: chosenWorkspace() }, query));
  return path + search;
}

export async function send<R extends Route>(
  route: R,
  input: Input<R> = {},
  signal?: AbortSignal,
): Promise<Response> {
  const [method] = route.split(" ");
  const hung = new AbortController();
  const timer = method === "GET" ? setTimeout(() => hung.abort(), READ_TIMEOUT_MS) : undefined;
  const response = await fetch(apiUrl(route, input), {
    method,
    signal: signal ? AbortSignal.any([signal, hung.signal]) : hung.signal,
    ...(input.body && { headers: { "content-type": "application/json" }, body: JSON.stringify(input.body) }),
  })
    .catch(() => {
      throw new ApiError("The server could not be reached. Check your connection.", 0);
    })
    .finally(() => clearTimeout(timer));
  if (response.ok) return response;

  // A proxy in front of the server answers with a page of its own.
  const { error }: Partial<ErrorReply> = await response.json().catch(() => ({}));
  throw new ApiError(
    error ? toSentence(error.message) : `The server answered with status ${response.status}.`,
    response.status,
    error?.requestId,
  );
}

export async function api<R extends Route>(
  route: R,
  input?: Input<R>,
  signal?: AbortSignal,
): Promise<Reply<R>> {
  return (await send(route, input, signal)).json();
}
