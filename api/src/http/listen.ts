import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener, type HttpBindings } from "@hono/node-server";
import type { Hono } from "hono";
import { StartError } from "../errors.ts";
import { createId } from "../ids.ts";
import type { Services } from "../services.ts";
import { createBodyBudget } from "./body-budget.ts";
import type { AppEnv, RequestFacts } from "./context.ts";

/** Under the 30 seconds that Kubernetes, and this project's Compose file, allow after SIGTERM. */
const DRAIN_MS = 20_000;

/** Longer than load balancers keep an idle connection, so they never reuse one that this side has closed. */
const KEEP_ALIVE_MS = 65_000;

/** Serves the app, with an id, a log line and a metric for each request. `close` lets running requests end. */
export async function listen(app: Hono<AppEnv>, { config, logger, metrics }: Services) {
  const running = new Set<ServerResponse>();
  const bodies = createBodyBudget();
  let draining = false;
  // Also those that never sent a request, which Node.js does not count as idle.
  const endIfDrained = () => draining && running.size === 0 && server.closeAllConnections();

  function serve(request: Request, { incoming, outgoing }: HttpBindings) {
    const startedAt = performance.now();
    const facts: RequestFacts = { requestId: createId("req"), route: "other" };
    running.add(outgoing);
    outgoing.setHeader("x-request-id", facts.requestId);
    outgoing.setHeader("x-content-type-options", "nosniff");
    outgoing.on("close", () => {
      running.delete(outgoing);
      const { method } = incoming;
      const ms = Math.round((performance.now() - startedAt) * 10) / 10;
      // 499 is the common mark for a caller who left before the reply.
      const status = outgoing.headersSent ? outgoing.statusCode : 499;
      metrics.requestSeconds.observe({ method, route: facts.route, status }, ms / 1000);
      logger.info(Object.assign(facts, { method, status, ms }), "request");
      endIfDrained();
    });
    return app.fetch(request, { incoming, outgoing, facts, bodies });
  }

  const listener = getRequestListener((request, bindings) => serve(request, bindings as HttpBindings));
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, listener);
  await once(server.listen({ port: config.port, host: config.host, backlog: 4096 }), "listening").catch(
    (error) => {
      const problem = error.code === "EADDRINUSE" ? "another program is using that port" : error.message;
      throw new StartError(`Cannot listen on ${config.host}:${config.port} (HOST, PORT): ${problem}.`);
    },
  );

  return {
    url: toUrl(server.address() as AddressInfo),
    async close(): Promise<void> {
      draining = true;
      for (const response of running) response.shouldKeepAlive = false;
      const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
      const closed = once(server.close(), "close");
      endIfDrained();
      await closed;
      clearTimeout(deadline);
    },
  };
}

function toUrl({ address, family, port }: AddressInfo): string {
  if (address === "0.0.0.0" || address === "::") return `http://127.0.0.1:${port}`;
  return family === "IPv6" ? `http://[${address}]:${port}` : `http://${address}:${port}`;
}
