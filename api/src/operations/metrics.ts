import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Pool } from "../pool/pool.ts";

export type Metrics = ReturnType<typeof createMetrics>;

/** No label names a workspace or a key, so the number of series does not grow with use. */
export function createMetrics(pool: Pool) {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  return {
    registry,
    requestSeconds: new Histogram({
      name: "keepline_request_seconds",
      help: "The time from a request's arrival to the end of its reply.",
      labelNames: ["method", "route", "status"],
      buckets: [0.001, 0.005, 0.025, 0.1, 0.25, 1, 2.5, 10, 60],
      registers,
    }),
    results: new Counter({
      name: "keepline_results_total",
      help: "Results decided, without replays.",
      labelNames: ["reason", "scorer"],
      registers,
    }),
    tokens: new Counter({
      name: "keepline_tokens_total",
      help: "The tokens of those results, before and after.",
      labelNames: ["stage"],
      registers,
    }),
    waitingJobs: new Gauge({
      name: "keepline_waiting_jobs",
      help: "Jobs that wait for a worker.",
      collect() {
        this.set(pool.waiting());
      },
      registers,
    }),
  };
}
