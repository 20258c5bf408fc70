import { asObject, asString } from "@keepline/runtime/messages";
import { EXIT_FAILURE } from "../command-error.ts";
import { describe, report } from "../report.ts";
import { followEvents, isEventStream } from "./follow-events.ts";
import {
  isRequest,
  type Message,
  paramsOf,
  parseMessages,
  printMessage,
  respond,
  statedVersion,
} from "./message.ts";
import { routingHeaders } from "./routing-headers.ts";
import { Tasks } from "./tasks.ts";
import type { Receive, Upstream } from "./upstream.ts";

const SESSION_ID = "mcp-session-id";
const INTERNAL_ERROR = -32603;
const FAREWELL_MS = 2000;

/** These are answered only when the server shuts down. */
const ENDLESS_METHODS = ["subscriptions/listen", "events/stream"];

/**
 * A Streamable HTTP server of either era. The MCP library's own transport parses and prints
 * each message, which changes numbers, so it cannot serve here.
 */
export function httpUpstream(url: URL, userHeaders: Headers, receive: Receive): Upstream {
  const session = new Headers(userHeaders);
  session.set("accept", "application/json, text/event-stream");
  /** Where requests state their version, closing the stream is what cancels one. */
  const cancellable = new Map<unknown, AbortController>();
  const posts = new Tasks();
  let handshake = Promise.resolve();
  let close: (status: number) => void;

  const call = (method: string, headers: Record<string, string>, init?: RequestInit) =>
    fetch(url, { ...init, method, headers: { ...Object.fromEntries(session), ...headers } });
  const openStream = (lastEventId: string, signal?: AbortSignal) =>
    call("GET", lastEventId ? { "last-event-id": lastEventId } : {}, { signal });

  async function post(message: Message, inputSchema: unknown, signal: AbortSignal): Promise<void> {
    const headers = { "content-type": "application/json", ...routingHeaders(message, inputSchema) };
    const response = await call("POST", headers, { body: printMessage(message), signal });
    // Only a new handshake replaces a lost session, and a client makes one when it starts the wrapper again.
    const isLost = response.status === 404 && session.has(SESSION_ID);

    let isAwaited = isRequest(message);
    const answers = (reply: Message) => isAwaited && !reply.method && reply.id === message.id;
    function deliver(reply: Message): void {
      if (answers(reply)) {
        isAwaited = false;
        if (message.method === "initialize") joinSession(response, reply);
      }
      receive(reply);
    }

    const body = isEventStream(response) ? "" : await response.text();
    if (isLost) setImmediate(close, EXIT_FAILURE);
    parseMessages(body).filter(answers).forEach(deliver);
    await followEvents(response, {
      receive: deliver,
      shouldResume: (lastEventId) => isAwaited && lastEventId !== "",
      resume: (lastEventId) => openStream(lastEventId, signal),
    });
    if (isRequest(message) ? isAwaited : !response.ok) {
      throw new Error(`status ${response.status} and no answer. ${body.slice(0, 300)}`);
    }
    if (message.method === "notifications/initialized") listen().catch(report);
  }

  function joinSession({ headers }: Response, { result }: Message): void {
    const settled = {
      [SESSION_ID]: headers.get(SESSION_ID),
      "mcp-protocol-version": asObject(result).protocolVersion,
    };
    for (const [name, value] of Object.entries(settled)) if (value) session.set(name, String(value));
  }

  /** The server's own requests and notifications, where it offers a stream for them. */
  async function listen(): Promise<void> {
    await followEvents(await openStream(""), { receive, shouldResume: () => true, resume: openStream });
  }

  async function deliverOrFail(message: Message, inputSchema: unknown): Promise<void> {
    const request = new AbortController();
    if (isRequest(message) && statedVersion(message)) cancellable.set(message.id, request);
    try {
      await handshake;
      await post(message, inputSchema, request.signal);
    } catch (error) {
      if (request.signal.aborted) return;
      const failure = {
        code: INTERNAL_ERROR,
        message: `The MCP server at ${url.origin} failed: ${describe(error)}`,
      };
      report(failure.message);
      if (isRequest(message)) receive(respond(message, { error: failure }));
    } finally {
      if (isRequest(message)) cancellable.delete(message.id);
    }
  }

  return {
    send(message, inputSchema) {
      const method = asString(message.method);
      const cancelled = method === "notifications/cancelled" && cancellable.get(paramsOf(message).requestId);
      if (cancelled) return cancelled.abort();
      const posted = deliverOrFail(message, inputSchema);
      if (method === "initialize" || method === "notifications/initialized") handshake = posted;
      if (!ENDLESS_METHODS.includes(method)) posts.add(posted);
    },
    async end() {
      await posts.settled();
      if (session.has(SESSION_ID))
        await call("DELETE", {}, { signal: AbortSignal.timeout(FAREWELL_MS) }).catch(report);
      close(0);
    },
    closed: new Promise((resolve) => {
      close = resolve;
    }),
  };
}
