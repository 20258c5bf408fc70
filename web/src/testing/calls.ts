import { randomUUID } from "node:crypto";
import type { Tenant } from "@keepline/api/testing";
import type { View } from "@keepline/core/protocol";
import { failedBuildLog } from "@keepline/testing";
import { expect } from "vitest";

export const MODEL = "test-model";

/** Dollars a million tokens, round so that the sums can be done in the head. */
export async function setPrice(account: Tenant) {
  const rates = { input: 10, cacheWrite: 12.5, cacheRead: 1, output: 50 };
  expect((await account.dashboard("PUT", "/api/prices", { model: MODEL, rates })).status).toBe(200);
}

export async function report(account: Tenant, events: object[]) {
  const filled = events.map((event) => ({ id: randomUUID(), model: MODEL, ...event }));
  expect((await account.api("POST", "/v1/reports", { events: filled })).body).toEqual({
    accepted: events.length,
  });
}

export function trimmed(tokensBefore: number, tokensAfter: number, fields: object = {}) {
  return {
    type: "result",
    mode: "trimmed",
    reason: "cut",
    tokensBefore,
    tokensAfter,
    latencyMs: 20,
    ...fields,
  };
}

export async function shrink(account: Tenant, fields: object = {}): Promise<View> {
  const { status, body } = await account.api("POST", "/v1/shrink", {
    output: failedBuildLog(),
    intent: "why is the invoice total wrong?",
    agent: "builder",
    tool: "run_tests",
    model: MODEL,
    scorer: "fast",
    budget: 400,
    ...fields,
  });
  expect(status).toBe(200);
  return body;
}
