import { replayKey } from "@keepline/runtime/replay";
import { sampleOutput } from "@keepline/testing";
import fc from "fast-check";
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { addToWindow } from "../limits/add-to-window.ts";
import { DATABASES, sender, startTestServer, type Tenant, type TestServer } from "../testing/index.ts";
import { DAY_MS } from "./spans.ts";
import { sweepLedger } from "./sweep-ledger.ts";
import { ledgerInbox, ledgerRollups } from "./tables.ts";
import { expand, MIDNIGHT, MODEL, read, report, request, trim, whole } from "./testing/reports.ts";

const LOG = sampleOutput("log", 20_000);
const REPLAY_KEY = "ab".repeat(32);

/** Two conversations that cross quarter hours and a midnight, with each kind of event that changes another. */
function story() {
  const other = { conversationId: "other", agent: "coder", model: undefined };
  return [
    request(-1000, { definitionTokens: 90 }),
    trim(-990, { ref: "kl_1", latencyMs: 12.4 }),
    request(-10, { definitionTokens: 90 }),
    expand(5, { ref: "kl_1", conversationId: undefined, agent: undefined }),
    request(950, { definitionTokens: 90 }),
    whole(960, { reason: "repeated_call", repeatOf: "kl_1" }),
    request(4000, { cacheBreak: "expired" }),
    trim(4001, { ...other, ref: "kl_2", tool: "search" }),
    expand(4002, { ...other, ref: "kl_2" }),
    request(4003, { ...other, model: "gpt-5" }),
    whole(4004, { ...other, reason: "api_unavailable", replayKey: REPLAY_KEY }),
    whole(4005, { ...other, reason: "api_unavailable", replayKey: REPLAY_KEY }),
    request(4006, { ...other, model: "gpt-5" }),
  ];
}

async function readAll(tenant: Tenant) {
  const { current, series, passedWhole } = await read(tenant, "savings");
  const { rows } = await read(tenant, "savings/breakdown", { by: "model" });
  const lists = await Promise.all(
    [{}, { outcome: "missed" }, { model: "gpt-5" }].map((query) => read(tenant, "calls", query)),
  );
  const calls = lists.map((list) => list.calls.map(({ id, keyId, ...call }) => call));
  return { current, series, passedWhole, rows, calls };
}

describe.each(DATABASES)("the ledger on %s", (database) => {
  let server: TestServer;
  beforeAll(async () => {
    server = await startTestServer({ database });
  });
  afterAll(() => server.close());
  afterEach(() => vi.useRealTimers());

  const shrink = async (tenant: Tenant, fields = {}) => {
    const call = {
      output: LOG,
      intent: "refund",
      tool: "logs",
      model: MODEL,
      budget: 500,
    };
    return (
      await tenant.api("POST", "/v1/shrink", {
        ...call,
        conversationId: "conversation",
        callId: "call_0",
        ...fields,
      })
    ).body;
  };

  test("gives the same figures however late, often or out of order events come", async () => {
    const inOrder = await server.signUp();
    await report(inOrder, ...story());
    const expected = await readAll(inOrder);
    expect(expected.current).toMatchObject({ calls: 4, requests: 6, expands: 2, repeats: 1, missedCalls: 2 });
    const callsUsd = expected.calls[0].reduce((sum, call) => sum + call.netUsd, 0);
    expect(callsUsd - expected.current.definitionUsd).toBeCloseTo(expected.current.netUsd, 9);

    const events = story();
    const orders = fc.sample(fc.shuffledSubarray([...events, ...events], { minLength: 2 * events.length }), {
      seed: 7,
      numRuns: 3,
    });
    for (const order of [events.toReversed(), ...orders]) {
      const tenant = await server.signUp();
      for (const event of order) await report(tenant, event);
      expect(await readAll(tenant)).toEqual(expected);
    }
  });

  test("shows a loss for a view that is expanded in full, and counts no replay", async () => {
    const tenant = await server.signUp();
    const { ref, tokensBefore, tokensAfter } = await shrink(tenant);
    await shrink(tenant);
    let pages = 0;
    for (let page = 1; page; pages++)
      page = (await tenant.api("POST", "/v1/expand", { ref, page })).body.nextPage;

    const { body: usage } = await tenant.api("GET", "/v1/usage");
    expect(usage).toMatchObject({
      calls: 1,
      tokensBefore,
      tokensAfter,
      expands: pages,
      quota: { used: tokensBefore },
    });
    expect(usage.expandTokens).toBeGreaterThanOrEqual(tokensBefore);
    expect(usage.netUsd).toBeCloseTo(
      (tokensBefore - tokensAfter - usage.expandTokens - pages * tokensAfter * 0.1) / 1e6,
      9,
    );
    expect(usage.netUsd).toBeLessThan(0);
  });

  test("saves no more on a request than the client's own limit", async () => {
    const tenant = await server.signUp();
    const { tokensAfter } = await shrink(tenant, {
      output: sampleOutput("log", 200_000),
      clientLimitTokens: 10_000,
    });
    await report(tenant, request(0, { at: undefined }), request(0, { at: undefined }));
    const { netUsd, netTokens } = (await tenant.api("GET", "/v1/usage")).body;
    expect(netTokens).toBe(2 * (10_000 - tokensAfter));
    expect(netUsd).toBeCloseTo(((10_000 - tokensAfter) * (1.25 + 0.1)) / 1e6, 9);
  });

  test("cancels a saving that was already counted when the client reports a fallback", async () => {
    const tenant = await server.signUp();
    const { tokensBefore } = await shrink(tenant);
    expect((await read(tenant, "savings")).current.netUsd).toBeGreaterThan(0);
    const key = await replayKey({ conversationId: "conversation", callId: "call_0", output: LOG });

    await report(tenant, whole(0, { at: undefined, reason: "api_unavailable", replayKey: key }));
    const { current, passedWhole } = await read(tenant, "savings");
    expect(current).toMatchObject({ calls: 1, netUsd: 0, tokensSaved: 0, chargedTokens: tokensBefore });
    expect(passedWhole).toEqual([{ reason: "api_unavailable", fallback: true, calls: 1, tokens: 8000 }]);
    expect((await read(tenant, "calls")).calls).toMatchObject([{ mode: "full" }]);
    expect(await shrink(tenant)).toMatchObject({ mode: "full", reason: "api_unavailable" });
  });

  test("keeps apart workspaces that use the same ids", async () => {
    const [first, second] = [await server.signUp(), await server.signUp()];
    const cut = trim(0, { ref: "kl_1" });
    await report(first, cut);
    await report(second, cut, request(1), expand(2, { ref: "kl_1" }));
    expect((await read(first, "savings")).current).toMatchObject({ calls: 1, expands: 0, netUsd: 0.007 });
    expect((await read(second, "savings")).current).toMatchObject({
      calls: 1,
      expands: 1,
      savedUsd: 0.00875,
    });
    const [{ id }] = (await read(first, "calls")).calls;
    expect((await second.dashboard("GET", `/api/calls/${id}`)).status).toBe(404);
  });

  test("counts exactly when the same reports race, on two instances where there can be two", async () => {
    const tenant = await server.signUp();
    const sibling = database === "postgres" ? await server.sibling() : undefined;
    const elsewhere = {
      ...tenant,
      api: sender((sibling ?? server).url, { authorization: `Bearer ${tenant.key}` }),
    };
    const turns = Array.from({ length: 20 }, (_, turn) => [trim(2 * turn), request(2 * turn + 1)]);
    await Promise.all(
      turns.flatMap((events) => [report(tenant, ...events), report(elsewhere, ...events.toReversed())]),
    );
    await sibling?.close();
    expect((await read(tenant, "savings")).current).toMatchObject({
      calls: 20,
      requests: 20,
      netTokens: 7000 * 210,
    });
  });

  test("takes odd names and ids, and names the field of a wrong event", async () => {
    const tenant = await server.signUp();
    const odd = 'a\0\ud83d"\\{,}/'.padEnd(2000, "語");
    await report(
      tenant,
      trim(0, { id: odd, agent: odd, tool: odd, model: odd, callId: odd, conversationId: odd }),
    );
    const { agents } = await read(tenant, "savings/names");
    expect(agents).toEqual(['a\uFFFD\uFFFD"\\{,}/'.padEnd(200, "語")]);
    expect((await read(tenant, "calls", { agent: agents[0] })).calls).toHaveLength(1);

    const refused = await tenant.api("POST", "/v1/reports", {
      events: [trim(1), trim(2, { tokensAfter: -1 })],
    });
    expect(refused.status).toBe(400);
    expect(refused.body.error.message).toContain("events[1].tokensAfter");
  });

  test("takes reports with no quota left, but only so much of their text", async () => {
    const tenant = await server.signUp();
    await server.admin.setPlan(tenant.workspaceId, { monthlyTokens: 0 });
    const window = { name: `reports ${tenant.workspaceId}`, windowMs: DAY_MS };
    await addToWindow(server.services.db, window, 50_000_000 - 6000);
    const fallback = (ref: string) => trim(1, { ref, replayKey: REPLAY_KEY, text: "a view", output: LOG });
    await report(tenant, fallback("kl_1"));
    await expect(report(tenant, fallback("kl_2"))).rejects.toThrow("rate_limited");
    const expand = async (ref: string) => (await tenant.api("POST", "/v1/expand", { ref })).status;
    expect([await expand("kl_1"), await expand("kl_2")]).toEqual([200, 404]);
  });

  test("corrects a client's wrong clock, and leaves out events older than it keeps", async () => {
    const tenant = await server.signUp();
    const now = Date.now();
    const slowClock = now - 200 * DAY_MS;
    const events = [trim(0, { at: slowClock - 5000 }), trim(0, { at: 0 }), trim(0, { at: 8e15 })];
    expect((await tenant.api("POST", "/v1/reports", { events, sentAt: slowClock })).body).toEqual({
      accepted: 2,
    });
    const times = (await read(tenant, "calls")).calls.map(({ at }) => Date.parse(at));
    expect(times[0]).toBeGreaterThanOrEqual(now);
    expect(times[0] - times[1]).toBe(5000);
  });

  test("folds by itself, and keeps queued requests over a restart", async () => {
    const tenant = await server.signUp();
    await shrink(tenant);
    await expect.poll(() => server.services.db.$count(ledgerInbox), { timeout: 20_000 }).toBe(0);
    server.services.ledger.queue(
      await server.services.keys.authenticate(tenant.key),
      request(0, { at: undefined }),
    );
    await server.restart();
    expect((await read(tenant, "savings")).current).toMatchObject({
      calls: 1,
      requests: 1,
      estimated: false,
    });
  });

  test("drops old calls and keeps their totals, for two years", async () => {
    const tenant = await server.signUp();
    await report(tenant, trim(0));
    const sweepAfter = async (days: number) => {
      vi.useFakeTimers({ toFake: ["Date"], now: MIDNIGHT + days * DAY_MS });
      await sweepLedger(server.services);
      vi.useRealTimers();
      return {
        calls: (await read(tenant, "calls")).calls.length,
        netUsd: (await read(tenant, "savings")).current.netUsd,
      };
    };
    expect(await sweepAfter(90)).toEqual({ calls: 1, netUsd: 0.007 });
    expect(await sweepAfter(91)).toEqual({ calls: 0, netUsd: 0.007 });
    expect(await sweepAfter(800)).toEqual({ calls: 0, netUsd: 0 });
    expect(await server.services.db.$count(ledgerRollups)).toBe(0);
  });
});
