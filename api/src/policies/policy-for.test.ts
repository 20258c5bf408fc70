import { sampleOutput } from "@keepline/testing";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { DAY_MS } from "../ledger/spans.ts";
import { MODEL, read } from "../ledger/testing/reports.ts";
import { DATABASES, startTestServer, type Tenant, type TestServer } from "../testing/index.ts";
import { retryBudgets } from "./retry-budgets.ts";

const call = {
  output: sampleOutput("log", 12_000),
  intent: "refund",
  agent: "coder",
  tool: "read_log",
  model: MODEL,
};

describe.each(DATABASES)("policies on %s", (database) => {
  let server: TestServer;
  beforeAll(async () => {
    server = await startTestServer({ database });
  });
  afterAll(() => server.close());

  const shrink = async (tenant: Tenant, fields = {}) =>
    (await tenant.api("POST", "/v1/shrink", { ...call, ...fields })).body;
  const setPolicy = async (tenant: Tenant, policy) =>
    (await tenant.dashboard("PUT", "/api/policies", policy)).body;

  test("set a budget, which never lifts the request's own", async () => {
    const tenant = await server.signUp();
    await setPolicy(tenant, { tool: "read_*", budget: 150 });
    expect((await shrink(tenant, { budget: 2000 })).tokensAfter).toBeLessThanOrEqual(150);
    await setPolicy(tenant, { tool: "read_*", budget: 3000 });
    expect((await shrink(tenant, { budget: 100 })).tokensAfter).toBeLessThanOrEqual(100);
    expect((await read(tenant, "policies")).policies).toMatchObject([{ agent: "*", budget: 3000 }]);
  });

  test("keep a tool whole, but touch no view that was sent", async () => {
    const tenant = await server.signUp();
    const ids = { conversationId: "conversation", callId: "call_0" };
    const sent = await shrink(tenant, ids);
    const { id } = await setPolicy(tenant, { agent: "coder", neverTrim: true });
    expect(await shrink(tenant, ids)).toEqual({ ...sent, mode: "trimmed" });
    expect(await shrink(tenant, { budget: 100 })).toMatchObject({ text: call.output, reason: "never_trim" });
    expect((await shrink(tenant, { agent: "support" })).mode).toBe("trimmed");
    expect((await read(tenant, "policies", { agent: "support" })).policies).toEqual([]);

    expect((await (await server.signUp()).dashboard("DELETE", `/api/policies/${id}`)).status).toBe(404);
    await tenant.dashboard("DELETE", `/api/policies/${id}`);
    expect((await shrink(tenant)).mode).toBe("trimmed");
  });

  test("in shadow mode change nothing and record what would have been saved", async () => {
    const tenant = await server.signUp();
    const { tokensBefore, tokensAfter } = await shrink(tenant, { agent: "support" });
    await setPolicy(tenant, { shadow: true });
    expect(await shrink(tenant)).toMatchObject({ text: call.output, reason: "shadow" });
    const tokensSaved = tokensBefore - tokensAfter;
    expect((await read(tenant, "savings", { agent: "coder" })).current).toMatchObject({
      netUsd: 0,
      tokensSaved: 0,
      shadow: { calls: 1, tokensSaved, savedUsd: tokensSaved / 1e6 },
    });
  });

  test("loosen a losing tool to more room, then to whole, and try again later", async () => {
    const tenant = await server.signUp();
    await setPolicy(tenant, { budget: 100 });
    async function trimTenTimes(misses: number, fields = {}) {
      const views = await Promise.all(Array.from({ length: 10 }, () => shrink(tenant, fields)));
      for (const { ref } of views.slice(0, misses))
        await tenant.api("POST", "/v1/expand", { ref, contextTokens: 150_000 });
      return readLevels();
    }
    async function readLevels() {
      const { loosened } = await read(tenant, "loosening");
      server.services.policies.forget(tenant.workspaceId);
      return loosened.map(({ tool, level }) => `${tool} ${level}`);
    }

    expect(await trimTenTimes(2, { tool: "rarely_missed" })).toEqual([]);
    expect(await trimTenTimes(5, { tool: "own_budget", budget: 100 })).toEqual([]);
    expect(await trimTenTimes(5)).toEqual(["read_log roomy"]);
    expect((await shrink(tenant)).tokensAfter).toBeGreaterThan(100);
    expect(await trimTenTimes(5)).toEqual(["read_log whole"]);
    expect(await shrink(tenant)).toMatchObject({ text: call.output, reason: "loosened" });
    expect((await shrink(tenant, { budget: 80 })).tokensAfter).toBeLessThanOrEqual(80);
    expect((await shrink(tenant, { agent: "support" })).mode).toBe("trimmed");

    await retryBudgets(server.services.db, Date.now() + DAY_MS / 2);
    expect(await readLevels()).toEqual(["read_log whole"]);
    await retryBudgets(server.services.db, Date.now() + DAY_MS + 1000);
    expect(await readLevels()).toEqual(["read_log roomy"]);
    const { changes } = await read(tenant, "loosening", { agent: "coder" });
    expect(changes.map(({ to }) => to)).toEqual(["roomy", "whole", "roomy"]);
    expect(changes.at(-1).reason).toMatch(
      /^\d misses cost as much as [\d,]+ input tokens, and the last 10 trims saved/,
    );
  });

  test("refuse one that sets nothing, or a budget too small for a marker", async () => {
    const tenant = await server.signUp();
    expect((await setPolicy(tenant, { tool: "x" })).error.message).toContain(
      "must set budget, neverTrim or shadow",
    );
    expect((await setPolicy(tenant, { budget: 10 })).error.message).toContain("budget");
  });
});
