import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { MODEL, read } from "../ledger/testing/reports.ts";
import { DATABASES, startTestServer, type TestServer } from "../testing/index.ts";

const call = {
  callId: "call_0",
  tool: "search_docs",
  intent: "how long do refunds take?",
  sections: [
    "Our office is closed on Sundays.",
    "Refunds take five working days.",
    "We are hiring engineers.",
  ],
};

describe.each(DATABASES)("Contextwaise's routes on %s", (database) => {
  let server: TestServer;
  beforeAll(async () => {
    server = await startTestServer({ database });
  });
  afterAll(() => server.close());

  test("score what serves the intent 0.45 or more, and the rest less", async () => {
    const { api } = await server.signUp();
    const { body } = await api("POST", "/api/v1/tool-results", call);
    expect(body.scores.map((score) => score >= 0.45)).toEqual([false, true, false]);
    expect((await api("GET", "/v1/usage")).body.quota.used).toBeGreaterThan(0);
  });

  test("refuse too many or too long sections, and say when the quota is used up", async () => {
    const { api, workspaceId } = await server.signUp();
    await server.admin.setPlan(workspaceId, { monthlyTokens: 5 });
    for (const sections of [Array(201).fill("a"), ["a".repeat(20_001)]]) {
      expect((await api("POST", "/api/v1/tool-results", { ...call, sections })).body.error.message).toMatch(
        /^sections/,
      );
    }
    expect(await api("POST", "/api/v1/tool-results", call)).toMatchObject({
      status: 429,
      body: { error: { code: "quota_exceeded" } },
    });
  });

  test("count a report once, with each expand against the result before it", async () => {
    const tenant = await server.signUp();
    const { callId, tool } = call;
    const result = {
      type: "result",
      callId,
      tool,
      integration: "mcp",
      kind: "text",
      scorer: null,
      ms: 12.5,
      model: MODEL,
    };
    const results = [
      { ...result, mode: "filtered", reason: "over budget", tokensBefore: 8000, tokensAfter: 1000 },
      { type: "expand", callId, tool, tokens: 500, contextTokens: 20_000 },
      { ...result, mode: "filtered", reason: null, tokensBefore: 3000, tokensAfter: 1000, agent: "other" },
      { ...result, mode: "passthrough", reason: "small", tokensBefore: 50, tokensAfter: 50 },
    ];
    const send = () => tenant.api("POST", "/api/v1/tool-results/report", { results, agent: "support" });
    expect([(await send()).status, (await send()).status]).toEqual([200, 200]);
    const { current, passedWhole } = await read(tenant, "savings", { agent: "support" });
    expect(current).toMatchObject({ calls: 2, expands: 1, netUsd: 0.0045, estimated: true });
    expect(passedWhole).toMatchObject([{ reason: "small", calls: 1 }]);
  });
});
