import { readEnv } from "@keepline/runtime/read-env";
import type { Engine } from "../client/engine.ts";
import { KeeplineClient } from "../client/keepline-client.ts";
import type { ClientOptions } from "../client/options.ts";
import { ApiEngine } from "./api-engine.ts";
import { type Connection, type Fetch, type RetryOptions, send } from "./http.ts";
import { ReportQueue } from "./report-queue.ts";

export interface KeeplineOptions extends ClientOptions {
  /** @default KEEPLINE_API_KEY */
  apiKey?: string;
  /** @default KEEPLINE_URL, then "http://127.0.0.1:8787" */
  url?: string;
  /** A number is the limit. @default 2 */
  retry?: number | RetryOptions;
  /** Steps in while the API is away: `localFallback()` of `@keepline/sdk/local`. @default New results pass whole. */
  fallback?: Engine;
  /** Keeps a serverless function alive until its reports are sent. */
  waitUntil?: (sending: Promise<void>) => void;
  fetch?: Fetch;
}

/**
 * The client for a Keepline server.
 *
 * @example
 * const keepline = new Keepline({ agent: "support-triage" });
 * const view = await keepline.shrink({ conversationId, callId, tool, intent, output });
 */
export class Keepline extends KeeplineClient {
  constructor(options: KeeplineOptions = {}) {
    const connection = connect(options);
    const { timeoutMs = 4000, fallback, waitUntil } = options;
    if (fallback && typeof fallback.shrink !== "function") {
      throw new TypeError("`fallback` must come from localFallback() of @keepline/sdk/local.");
    }
    super(options, (reportError) => ({
      engine: new ApiEngine(connection),
      fallback,
      timeoutMs,
      reporter: new ReportQueue({
        send: (events, deadline) =>
          send(
            connection,
            { path: "/v1/reports", body: { events, sentAt: Date.now() }, isReply: () => true },
            deadline,
          ),
        timeoutMs,
        reportError,
        waitUntil,
      }),
    }));
  }
}

function connect(options: KeeplineOptions): Connection {
  const { url = readEnv("KEEPLINE_URL") ?? "http://127.0.0.1:8787", retry = {} } = options;
  const apiKey = (options.apiKey ?? readEnv("KEEPLINE_API_KEY"))?.trim();
  if (!apiKey) {
    throw new TypeError(
      "Keepline needs an API key: pass `apiKey` or set KEEPLINE_API_KEY. To run with no server, import from @keepline/sdk/local.",
    );
  }
  // Left to `fetch`, such a key would fail each request with an error that quotes it.
  if (!/^[!-~]+$/.test(apiKey))
    throw new TypeError("The API key holds a space or a character that no key has.");
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
    throw new TypeError(`\`url\` or KEEPLINE_URL must be an http:// or https:// address, not "${url}".`);
  }
  const retrying = typeof retry === "number" ? { limit: retry } : retry;
  if (!Object.values(retrying).every((value) => value === undefined || value >= 0))
    throw new RangeError("`retry` must be a number of 0 or more, or { limit, delayMs } with such numbers.");
  return {
    url: url.replace(/\/(v1\/?)?$/, ""),
    apiKey,
    retry: retrying,
    // Looked up for each request, since instrumentation and mocks replace it later.
    fetch: options.fetch ?? ((input, init) => fetch(input, init)),
  };
}
