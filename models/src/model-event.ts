import type { ModelName } from "@keepline/core";
import type { DownloadProgress } from "./install/fetch-source.ts";

/** Plain data, so that a worker thread can post it. */
export type ModelEvent = { model: ModelName } & (
  | ({ type: "progress" } & DownloadProgress)
  | { type: "ready" }
  | { type: "failed"; cause: string; retryInMs: number }
);

/** One line for a log or a terminal. */
export function describeModelEvent(event: ModelEvent): string {
  switch (event.type) {
    case "progress": {
      const total = event.totalBytes === undefined ? "" : ` of ${megabytes(event.totalBytes)}`;
      return `Downloading the ${event.model} model: ${event.file}, ${megabytes(event.receivedBytes)}${total} MB`;
    }
    case "ready":
      return `The ${event.model} model is ready.`;
    case "failed":
      return `The ${event.model} model is not available: ${event.cause}. Keepline scores without it.`;
  }
}

/** An error's message with those of its causes: "fetch failed" alone tells nobody what to fix. */
export function describeCause(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const cause = error instanceof AggregateError ? error.errors[0] : error.cause;
  return [error.message, cause && describeCause(cause)].filter(Boolean).join(": ");
}

function megabytes(bytes: number): string {
  return (bytes / 1e6).toFixed(1);
}
