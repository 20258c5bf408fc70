import { defineContract, healthContract, readyContract } from "@keepline/core/contracts";
import { sql } from "drizzle-orm";
import { ApiError } from "../errors.ts";
import { bearerToken } from "../http/authenticate.ts";
import { implement } from "../http/implement.ts";
import { sha256 } from "../ids.ts";

const metricsContract = defineContract({
  method: "get",
  path: "/metrics",
  access: "public",
  tag: "Operation",
  summary: "Read Prometheus metrics",
  description: "Takes KEEPLINE_METRICS_TOKEN as a bearer token. Without that setting there are none.",
  file: "text/plain",
});

export const operationRoutes = [
  implement(healthContract, ({ services }) => ({ status: "ok" as const, scorer: services.pool.scorer() })),

  implement(readyContract, async ({ services }) => {
    await services.db.execute(sql`select 1`);
    return { status: "ok" as const };
  }),

  implement(metricsContract, async ({ c, services: { config, metrics } }) => {
    if (!config.metricsToken) throw new ApiError("not_found", "Set KEEPLINE_METRICS_TOKEN to serve metrics.");
    // Comparing hashes tells nothing about the token by its timing.
    if (sha256(bearerToken(c) ?? "") !== sha256(config.metricsToken)) {
      throw new ApiError("unauthorized", "Send KEEPLINE_METRICS_TOKEN as a bearer token.");
    }
    return c.body(await metrics.registry.metrics(), 200, { "content-type": metrics.registry.contentType });
  }),
];
