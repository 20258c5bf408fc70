import type { ExpandEvent, ReportEvent, RequestEvent, ResultEvent } from "@keepline/core/protocol";
import { createId } from "../../ids.ts";
import type { Tenant } from "../../testing/index.ts";
import { DAY_MS, floorTo } from "../spans.ts";

/** Its list prices for a million tokens: $1 input, $1.25 cache write, $0.10 cache read, $5 output. */
export const MODEL = "claude-haiku-4-5";

/** Midnight in UTC, three days ago. */
export const MIDNIGHT = floorTo(Date.now(), DAY_MS) - 3 * DAY_MS;

const base = (second: number) => ({
  id: createId("evt"),
  at: MIDNIGHT + second * 1000,
  conversationId: "conversation",
  agent: "support",
  model: MODEL,
});

/** A result cut from 8,000 tokens to 1,000. */
export function trim(second: number, fields: Partial<ResultEvent> = {}): ResultEvent {
  const sizes = { tokensBefore: 8000, tokensAfter: 1000 };
  return {
    type: "result",
    ...base(second),
    tool: "logs",
    mode: "trimmed",
    reason: "cut",
    ...sizes,
    ...fields,
  };
}

export function whole(second: number, fields: Partial<ResultEvent> = {}): ResultEvent {
  return trim(second, { mode: "full", reason: "small_saving", tokensAfter: 8000, ...fields });
}

export function expand(second: number, fields: Partial<ExpandEvent> = {}): ExpandEvent {
  return { type: "expand", ...base(second), tokens: 500, ...fields };
}

/** A request that costs $0.0015. */
export function request(second: number, fields: Partial<RequestEvent> = {}): RequestEvent {
  const usage = { inputTokens: 0, cacheReadTokens: 10_000, cacheWriteTokens: 0, outputTokens: 100 };
  return { type: "request", ...base(second), usage, definitionTokens: 0, ...fields };
}

export async function report(tenant: Tenant, ...events: ReportEvent[]): Promise<void> {
  const { status, body } = await tenant.api("POST", "/v1/reports", { events });
  if (status !== 200) throw new Error(`The report was refused: ${JSON.stringify(body)}`);
}

export async function read(tenant: Tenant, path: string, query: Record<string, string> = {}) {
  const { status, body } = await tenant.dashboard("GET", `/api/${path}?${new URLSearchParams(query)}`);
  if (status !== 200) throw new Error(`${path} was refused: ${JSON.stringify(body)}`);
  return body;
}
