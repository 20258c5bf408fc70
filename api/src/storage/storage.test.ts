import { FAILURE, failedBuildLog } from "@keepline/testing";
import { sql } from "drizzle-orm";
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { shrinkResult } from "../shrink/shrink-result.ts";
import {
  DATABASES,
  outcomeOf,
  startTestServer,
  type Tenant,
  type TestServer,
  usedTokens,
} from "../testing/index.ts";
import { EXPORTED_TABLES } from "../workspaces/export-workspace.ts";
import { sweep } from "./sweep.ts";

const DAY_MS = 24 * 60 * 60_000;
const output = failedBuildLog();
const call = {
  output,
  intent: "a private intent",
  args: { path: "a private path" },
  conversationId: "c",
  callId: "1",
};

describe.each(DATABASES)("on %s", (database) => {
  let server: TestServer;
  beforeAll(async () => {
    server = await startTestServer({ database });
  });
  afterEach(() => vi.useRealTimers());
  afterAll(() => server.close());

  const shrink = async ({ api }: Tenant, request: object = call) =>
    (await api("POST", "/v1/shrink", request)).body;
  const expand = async ({ api }: Tenant, request: object) =>
    outcomeOf(await api("POST", "/v1/expand", request));
  const exportOf = async ({ dashboard }: Tenant): Promise<string> =>
    (await dashboard("GET", "/api/workspace/export")).body;
  const sweepAfterDays = (days: number) => {
    vi.setSystemTime(Date.now() + days * DAY_MS);
    return sweep(server.services);
  };
  const tablesOfWorkspaces = async () => {
    const rows = await server.services.db.execute(
      sql`select table_name from information_schema.columns where table_schema = 'public' and column_name = 'workspace_id'`,
    );
    return rows.map((row) => String(row.table_name)).sort();
  };

  test("text lasts 30 days from its last use, and then its reference says that it expired", async () => {
    const tenant = await server.signUp();
    const [replayed, expanded, unused] = await Promise.all(
      ["1", "2", "3"].map((callId) => shrink(tenant, { ...call, callId })),
    );
    await sweepAfterDays(29);
    expect(await shrink(tenant)).toEqual(replayed);
    expect(await expand(tenant, expanded)).toBe("200");

    await sweepAfterDays(2);
    expect([await expand(tenant, replayed), await expand(tenant, expanded)]).toEqual(["200", "200"]);
    const expired = await tenant.api("POST", "/v1/expand", unused);
    expect(outcomeOf(expired)).toBe("410 ref_expired");
    expect(expired.body.error.message).toMatch(/expired.*Run the tool again/);
    expect((await shrink(tenant, { ...call, callId: "3" })).ref).not.toBe(unused.ref);

    await sweepAfterDays(31);
    await sweepAfterDays(91);
    const left = await server.services.db.execute(
      sql`select ref from originals union all select ref from views`,
    );
    expect(left).toHaveLength(0);
  });

  test("a shorter retention holds at once, and only for its workspace", async () => {
    const [tenant, other] = [await server.signUp(), await server.signUp()];
    const [view, otherView] = [await shrink(tenant), await shrink(other)];
    await sweepAfterDays(2);
    await tenant.dashboard("PATCH", "/api/workspace", { retentionDays: 1 });
    expect([await expand(tenant, view), await expand(other, otherView)]).toEqual(["410 ref_expired", "200"]);
  });

  test("deletes one scope's text, then all of it, and keeps the counts", async () => {
    const tenant = await server.signUp();
    const scopes = ["users/ann?x", "bob"];
    const [ann, bob] = await Promise.all(
      scopes.map(async (scope) => ({ scope, ...(await shrink(tenant, { ...call, scope })) })),
    );
    await expand(tenant, { ...ann, question: "a private question" });

    expect((await tenant.api("DELETE", `/v1/scopes/${encodeURIComponent(ann.scope)}`)).body).toEqual({
      deleted: 1,
    });
    expect([await expand(tenant, ann), await expand(tenant, bob)]).toEqual(["410 ref_expired", "200"]);
    expect(await exportOf(tenant)).not.toMatch(/users\/ann|private question/);

    expect(outcomeOf(await tenant.dashboard("DELETE", "/api/workspace/text?scope="))).toBe(
      "400 invalid_request",
    );
    expect((await tenant.dashboard("DELETE", "/api/workspace/text")).body).toEqual({ deleted: 1 });
    expect(await exportOf(tenant)).not.toMatch(/private|AssertionError/);
    expect(await usedTokens(tenant)).toBe(2 * ann.tokensBefore);
  });

  test("a workspace that stores no text cuts only for a client with a store", async () => {
    const tenant = await server.signUp();
    const earlier = await shrink(tenant, { ...call, callId: "earlier" });
    await tenant.dashboard("PATCH", "/api/workspace", { storeText: false });
    expect(await expand(tenant, earlier)).toBe("410 ref_expired");
    expect(await shrink(tenant)).toMatchObject({ text: output, mode: "full", reason: "no_store" });

    const request = { ...call, callId: "2", clientStore: true, intent: "private: why did it fail?" };
    const view = await shrink(tenant, request);
    expect(view).toMatchObject({ mode: "trimmed", text: expect.stringContaining(FAILURE) });
    expect(await shrink(tenant, request)).toEqual(view);
    expect(await usedTokens(tenant)).toBe(3 * view.tokensBefore);
    expect(await expand(tenant, { ref: view.ref })).toBe("404 ref_not_found");
    expect(await expand(tenant, { ref: view.ref, output, question: "a private question" })).toBe("200");
    expect(await exportOf(tenant)).not.toMatch(/private|AssertionError/);
  });

  test("without stored text, a replay is the first view or a refusal, and never another view", async () => {
    const tenant = await server.signUp();
    await tenant.dashboard("PATCH", "/api/workspace", { storeText: false });
    const request = { ...call, tool: "read_log", clientStore: true, budget: 300 };
    const repeat = { ...request, callId: "2" };
    const [view, repeated] = [await shrink(tenant, request), await shrink(tenant, repeat)];
    const replay = async (changes = {}) =>
      outcomeOf(await tenant.api("POST", "/v1/shrink", { ...request, ...changes }));

    expect(await shrink(tenant, { ...request, clientStore: false, full: true, scorer: "best" })).toEqual(
      view,
    );
    expect(await shrink(tenant, repeat)).toEqual({ ...repeated, reason: "repeated_call" });
    expect(await replay({ budget: 900 })).toBe("409 view_not_stored");
    expect(await replay({ intent: "which parcel was late?" })).toBe("409 view_not_stored");
    await tenant.dashboard("PUT", "/api/policies", { neverTrim: true });
    expect(await replay()).toBe("409 view_not_stored");
    expect(await usedTokens(tenant)).toBe(2 * view.tokensBefore);
  });

  test("stores no text for a request that began before the workspace turned that off", async () => {
    const tenant = await server.signUp();
    const caller = await server.services.keys.authenticate(tenant.key);
    await tenant.dashboard("PATCH", "/api/workspace", { storeText: false });
    expect((await shrinkResult(server.services, caller, call)).text).toContain(FAILURE);
    expect(await exportOf(tenant)).not.toMatch(/private|AssertionError/);
  });

  test("exports every row and the text as it was, and no secret", async () => {
    const tenant = await server.signUp();
    const odd = `\0\uD83D${output}`;
    const view = await shrink(tenant, { ...call, output: odd });
    await Promise.all(
      Array.from({ length: 12 }, (_, index) => shrink(tenant, { ...call, callId: `more ${index}` })),
    );
    const text = await exportOf(tenant);
    const lines = text
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));
    const rowsOf = (name: string) => lines.filter(({ table }) => table === name).map(({ row }) => row);

    expect(new Set(rowsOf("originals").map(({ ref }) => ref)).size).toBe(13);
    expect(rowsOf("originals").find(({ ref }) => ref === view.ref)).toMatchObject({
      output: odd,
      intent: call.intent,
      args: call.args,
    });
    expect(rowsOf("views").find(({ ref }) => ref === view.ref).text).toBe(view.text);
    expect(rowsOf("members")).toMatchObject([{ email: tenant.email, role: "owner" }]);
    expect(text).not.toMatch(/secretHash|"type":"Buffer"/);
    expect(["members", ...EXPORTED_TABLES.map(({ name }) => name)].sort()).toEqual(
      await tablesOfWorkspaces(),
    );
  });

  test("deleting a workspace leaves no row of it, and its key stops", async () => {
    const [tenant, other] = [await server.signUp(), await server.signUp()];
    const [view, otherView] = [await shrink(tenant), await shrink(other)];
    await expand(tenant, { ...view, question: "which test?" });
    await tenant.api("GET", "/v1/usage");
    expect(outcomeOf(await tenant.dashboard("DELETE", "/api/workspace", { name: "wrong" }))).toBe(
      "400 invalid_request",
    );
    expect(
      outcomeOf(await tenant.dashboard("DELETE", "/api/workspace", { name: "Test User's workspace" })),
    ).toBe("200");

    for (const table of await tablesOfWorkspaces()) {
      const rows = await server.services.db.execute(
        sql`select from ${sql.identifier(table)} where workspace_id = ${tenant.workspaceId}`,
      );
      expect(rows, table).toHaveLength(0);
    }
    expect([await expand(tenant, view), await expand(other, otherView)]).toEqual(["401 unauthorized", "200"]);
    expect((await tenant.dashboard("GET", "/api/session")).body).toMatchObject({
      workspace: null,
      workspaces: [],
    });
    expect((await tenant.dashboard("POST", "/api/workspaces", { name: "Again" })).body.name).toBe("Again");
  });
});
