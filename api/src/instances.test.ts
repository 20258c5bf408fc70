import { failedBuildLog } from "@keepline/testing";
import { sql } from "drizzle-orm";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { currentMonth } from "./limits/quota.ts";
import { quotaUsage } from "./limits/tables.ts";
import { sweep } from "./storage/sweep.ts";
import {
  DATABASES,
  outcomeOf,
  readAllPages,
  sender,
  startTestServer,
  type Tenant,
  type TestServer,
  usedTokens,
} from "./testing/index.ts";
import { lockWorkspace } from "./workspaces/workspace.ts";

describe.runIf(DATABASES.includes("postgres"))("two instances on one Postgres", () => {
  let first: TestServer;
  let second: Awaited<ReturnType<TestServer["sibling"]>>;
  beforeAll(async () => {
    first = await startTestServer({ database: "postgres" });
    second = await first.sibling();
  });
  afterAll(() => second.close().finally(first.close));

  /** Even requests go to the first instance, and odd ones to the second. */
  const alternate = ({ key }: Tenant, index: number) =>
    sender([first, second][index % 2].url, { authorization: `Bearer ${key}` });
  const sendAtOnce = (tenant: Tenant, count: number, request: (index: number) => object) =>
    Promise.all(
      Array.from({ length: count }, (_, index) =>
        alternate(tenant, index)("POST", "/v1/shrink", request(index)),
      ),
    );

  test("charge exactly what 200 concurrent requests were served, and never pass the quota", async () => {
    const tenant = await first.signUp();
    await first.admin.setPlan(tenant.workspaceId, { monthlyTokens: 20_000 });
    const replies = await sendAtOnce(tenant, 200, (index) => ({
      output: failedBuildLog(index, index % 10 ? 400 : 4000),
      conversationId: "c",
      callId: `${index}`,
    }));
    expect(new Set(replies.map(outcomeOf))).toEqual(new Set(["200", "429 quota_exceeded"]));
    const served = replies.reduce((sum, { body }) => sum + (body.tokensBefore ?? 0), 0);
    expect(await usedTokens(tenant)).toBe(served);
    expect(served).toBeLessThanOrEqual(20_000);
    expect(served).toBeGreaterThan(18_000);
  });

  test("a charge that waited for the lock counts what its holder charged", async () => {
    const tenant = await first.signUp();
    const { workspaceId, keyId } = tenant;
    await first.admin.setPlan(workspaceId, { monthlyTokens: 1000 });
    const { db } = first.services;
    const { reply } = await db.transaction(async (tx) => {
      await lockWorkspace(tx, workspaceId);
      const reply = alternate(tenant, 1)("POST", "/v1/shrink", { output: "ok", callId: "1" });
      const waiting = sql`select 1 from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
      await expect.poll(() => db.execute(waiting), { timeout: 10_000 }).not.toHaveLength(0);
      await tx.insert(quotaUsage).values({ workspaceId, month: currentMonth(), keyId, tokens: 1000 });
      return { reply };
    });
    expect(outcomeOf(await reply)).toBe("429 quota_exceeded");
  });

  test("together allow a key its rate and no more", async () => {
    const tenant = await first.signUp();
    await first.admin.setPlan(tenant.workspaceId, { requestsPerMinute: 100 });
    const outcomes = (await sendAtOnce(tenant, 240, () => ({ output: "ok" }))).map(outcomeOf);
    expect(outcomes.filter((outcome) => outcome === "200")).toHaveLength(100);
  });

  test("return one view when they race on a call, and open each other's references", async () => {
    const tenant = await first.signUp();
    const output = failedBuildLog();
    const replies = await sendAtOnce(tenant, 6, (index) => ({
      output,
      intent: `request ${index}`,
      conversationId: "c",
      callId: "1",
    }));
    const view = replies[0].body;
    expect(replies.map(({ body }) => body)).toEqual(Array(6).fill(view));
    expect(await usedTokens(tenant)).toBe(view.tokensBefore);
    for (const index of [0, 1]) expect(await readAllPages(alternate(tenant, index), view)).toBe(output);
  });

  test("open a reference after its instance restarted and two hours passed", async ({ onTestFinished }) => {
    const tenant = await first.signUp();
    const call = { output: failedBuildLog(), conversationId: "c", callId: "1" };
    const { body: view } = await tenant.api("POST", "/v1/shrink", call);
    await first.restart();
    onTestFinished(() => void vi.useRealTimers());
    vi.setSystemTime(Date.now() + 2 * 60 * 60_000);
    await sweep(first.services);
    expect(await readAllPages(alternate(tenant, 1), view)).toBe(call.output);
    expect((await tenant.api("POST", "/v1/shrink", call)).body).toEqual(view);
    expect((await tenant.dashboard("GET", "/api/session")).status).toBe(200);
  });

  test("share sessions, and both stop a revoked key within five seconds", async () => {
    const tenant = await first.signUp();
    const useKey = async () => (await alternate(tenant, 0)("GET", "/v1/usage")).status;
    expect(await useKey()).toBe(200);
    expect(
      (await sender(second.url, { cookie: tenant.cookie })("DELETE", `/api/keys/${tenant.keyId}`)).status,
    ).toBe(200);
    await expect.poll(useKey, { timeout: 5000, interval: 200 }).toBe(401);
  });
});
