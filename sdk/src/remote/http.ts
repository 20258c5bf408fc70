import { MAX_BODY_BYTES } from "@keepline/core/protocol";
import { beforeDeadline } from "@keepline/runtime/replay";
import { KeeplineError, toKeeplineError } from "../keepline-error.ts";

export interface RetryOptions {
  /** How often a transient failure is tried again, within the deadline. @default 2 */
  limit?: number;
  /** The first wait, which doubles each time and has jitter. `Retry-After` overrides it. @default 100 */
  delayMs?: number;
}

/** As much of `fetch` as the client uses. */
export type Fetch = (
  url: string,
  init: { method: string; headers: Record<string, string>; body?: string; signal: AbortSignal },
) => Promise<FetchResponse>;

type FetchResponse = Pick<Response, "ok" | "status" | "text"> & { headers: Pick<Headers, "get"> };

export interface Connection {
  url: string;
  apiKey: string;
  retry: RetryOptions;
  fetch: Fetch;
}

export interface Call<Reply> {
  path: string;
  /** Without a body, it is a GET. */
  body?: object;
  /** A proxy or a wrong address can answer 200 with anything. */
  isReply(reply: Partial<Reply>): boolean;
}

/** Sends a request with its retries under one deadline. It rejects only with a `KeeplineError`. */
export async function send<Reply>(
  connection: Connection,
  call: Call<Reply>,
  deadline: number,
): Promise<Reply> {
  const { limit = 2, delayMs = 100 } = connection.retry;
  const body = call.body && JSON.stringify(call.body);
  // Uploading it could use up the deadline, and so pause the API for every other call.
  if (body && body.length > MAX_BODY_BYTES) {
    throw new KeeplineError("body_too_large", `The API takes no body above ${MAX_BODY_BYTES} bytes.`, {
      status: 413,
    });
  }
  for (let retries = 0; ; retries++) {
    try {
      return await beforeDeadline(deadline, (signal) => attempt(connection, call, body, signal));
    } catch (cause) {
      const timedOut = cause instanceof DOMException && cause.name === "TimeoutError";
      const error = toKeeplineError(
        cause,
        timedOut ? "timeout" : "network_error",
        `Cannot reach ${connection.url}`,
      );
      const waitMs = error.retryAfterMs ?? delayMs * 2 ** retries * (0.5 + Math.random() / 2);
      // A retry needs time for its answer too.
      if (!error.retryable || retries >= limit || performance.now() + 2 * waitMs >= deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, waitMs));
    }
  }
}

async function attempt<Reply>(
  connection: Connection,
  call: Call<Reply>,
  body: string | undefined,
  signal: AbortSignal,
): Promise<Reply> {
  const { url, apiKey, fetch } = connection;
  const response = await fetch(url + call.path, {
    method: body === undefined ? "GET" : "POST",
    headers: { authorization: `Bearer ${apiKey}`, "content-type": "application/json" },
    body,
    signal,
  });
  const text = await response.text();
  let reply: Reply & ErrorBody;
  try {
    reply = Object(JSON.parse(text));
  } catch {
    reply = Object();
  }
  if (response.ok && call.isReply(reply)) return reply;
  throw replyError(url, response, reply);
}

/** The server is well, but refuses this body. */
export function concernsOneRequest({ status }: KeeplineError): boolean {
  return status === 400 || status === 409 || status === 413;
}

interface ErrorBody {
  error?: { code?: string; message?: string; requestId?: string };
}

function replyError(url: string, { status, headers }: FetchResponse, { error }: ErrorBody): KeeplineError {
  const code = error?.code ?? "invalid_response";
  const message =
    status === 401
      ? `${url} refused the API key, so every tool result passes whole. Check \`apiKey\` or KEEPLINE_API_KEY.`
      : (error?.message ?? `${url} answered ${status}, but not as Keepline does.`);
  return new KeeplineError(code, message, {
    status,
    requestId: error?.requestId,
    retryable: status === 408 || status >= 500 || (status === 429 && code !== "quota_exceeded"),
    retryAfterMs: readRetryAfter(headers.get("retry-after")),
  });
}

/** The header holds seconds or a date. */
function readRetryAfter(header: string | null): number | undefined {
  if (!header) return undefined;
  const ms = Number.isNaN(Number(header)) ? Date.parse(header) - Date.now() : Number(header) * 1000;
  return ms >= 0 ? ms : undefined;
}
