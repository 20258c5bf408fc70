import {
  breakdownContract,
  listCallsContract,
  readCallContract,
  summaryContract,
} from "@keepline/core/contracts";
import { sampleOutput } from "@keepline/testing";
import { parse } from "csv-parse/sync";
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { DAY_MS, toInstant } from "../ledger/spans.ts";
import { expand, MIDNIGHT, MODEL, read, report, trim, whole } from "../ledger/testing/reports.ts";
import { DATABASES, startTestServer, type Tenant, type TestServer } from "../testing/index.ts";
import { forecastQuota } from "./forecast-quota.ts";

const HOUR = 3600;
const days = (from: number, to: number) => ({
  from: toInstant(MIDNIGHT + from * DAY_MS),
  to: toInstant(MIDNIGHT + to * DAY_MS),
});

describe.each(DATABASES)("the dashboard's routes on %s", (database) => {
  let server: TestServer;
  let tenant: Tenant;
  beforeAll(async () => {
    server = await startTestServer({ database });
    tenant = await server.signUp();
    await report(
      tenant,
      trim(-30 * HOUR, { tokensBefore: 2000 }),
      trim(-HOUR, { latencyMs: 10 }),
      trim(HOUR, { latencyMs: 1990 }),
      trim(2 * HOUR, { agent: "coder", tool: "read_file", ref: "kl_1" }),
      expand(3 * HOUR, { ref: "kl_1", tokens: 9000 }),
      trim(4 * HOUR, { agent: "=SUM(1;2)", tool: '@a,"b"\n', model: "house-model" }),
      whole(5 * HOUR, { reason: "quota_exceeded" }),
    );
  });
  afterAll(() => server.close());
  afterEach(() => vi.useRealTimers());

  describe("savings", () => {
    test("stand beside the previous period's", async () => {
      const summary = summaryContract.reply.parse(await read(tenant, "savings", days(-1, 1)));
      expect(summary.current).toMatchObject({
        calls: 5,
        netUsd: 0.0119,
        expandRate: 0.25,
        meanLatencyMs: 1000,
        slowCalls: 1,
      });
      expect(summary.previous).toMatchObject({ calls: 1, netUsd: 0.001 });
      expect(summary.series).toHaveLength(48);
      expect(summary.unpricedModels).toEqual(["house-model"]);
      expect(summary.passedWhole).toEqual([
        { reason: "quota_exceeded", fallback: true, calls: 1, tokens: 8000 },
      ]);
    });

    test.each([
      ["UTC", [1, 4]],
      ["Asia/Kathmandu", [0, 5, 0]],
      ["Etc/GMT+3", [0, 3, 2]],
    ])("fall on the days of %s", async (timeZone, calls) => {
      const { series } = await read(tenant, "savings", { ...days(-1, 1), step: "day", timeZone });
      expect(series.map((point) => point.calls)).toEqual(calls);
    });

    test("rank agents with losses last, and keep the largest when there are too many", async () => {
      const rank = async (limit: string) => {
        const reply = breakdownContract.reply.parse(
          await read(tenant, "savings/breakdown", { by: "agent", limit }),
        );
        return reply.rows.map(({ name, current }) => [name, current.netUsd]);
      };
      expect(await rank("9")).toEqual([
        ["support", 0.015],
        ["=SUM(1;2)", null],
        ["coder", -0.0021],
      ]);
      expect(await rank("2")).toEqual([
        ["support", 0.015],
        ["coder", -0.0021],
      ]);
    });

    test("are selected by key, which has its name", async () => {
      const { rows } = await read(tenant, "savings/breakdown", {
        by: "key",
        key: tenant.keyId,
        model: MODEL,
        tool: "logs",
      });
      expect(rows).toMatchObject([{ value: tenant.keyId, name: "test", current: { calls: 4 } }]);
    });

    test("offer a fix for a tool that loses, until it is applied", async () => {
      const readFix = async () =>
        (await read(tenant, "savings/breakdown", { by: "tool", agent: "coder" })).rows[0].fix;
      await tenant.dashboard("PUT", "/api/policies", {
        agent: "coder",
        tool: "read_file",
        ...(await readFix()),
      });
      expect((await read(tenant, "policies")).policies).toMatchObject([{ neverTrim: true }]);
      expect(await readFix()).toBeNull();
    });

    test("follow a price that is added, overridden or removed", async () => {
      const rates = { input: 10, cacheWrite: 0, cacheRead: 0, output: 0 };
      for (const [model, before, after] of [
        ["house-model", null, 0.07],
        [MODEL, 0.0129, 0.13],
      ] as const) {
        const readNet = async () => (await read(tenant, "savings", { model })).current.netUsd;
        await tenant.dashboard("PUT", "/api/prices", { model, rates });
        expect(await readNet()).toBe(after);
        expect((await read(tenant, "prices")).prices).toContainEqual(
          expect.objectContaining({ model, source: "custom" }),
        );
        await tenant.dashboard("DELETE", `/api/prices?model=${model}`);
        expect(await readNet()).toBe(before);
      }
      expect((await read(tenant, "prices")).prices).toMatchObject([
        { source: "list" },
        { source: "unknown", rates: null },
      ]);
    });

    test("export as CSV in which names stay text and losses stay numbers", async () => {
      const rows = parse(await read(tenant, "savings/export", days(0, 1)), { columns: true });
      expect(rows).toMatchObject([
        { agent: "'=SUM(1;2)", tool: `'@a,"b"\n`, net_usd: "", saved_input: "7000" },
        {
          agent: "coder",
          net_usd: "-0.0021",
          miss_input: "9000",
          miss_read: "1000",
          cache_read_price: "0.1",
        },
        { agent: "support", start: toInstant(MIDNIGHT).replace(".000", ""), key_name: "test", calls: "2" },
      ]);
    });

    test.each([
      ["timeZone=Mars/Olympus", "timeZone"],
      ["from=yesterday", "from"],
      ["from=2030-01-02T00:00:00Z&to=2030-01-01T00:00:00Z", "from"],
      ["from=2020-01-01T00:00:00Z&step=hour", "step"],
      ["agent=%00", "agent"],
    ])("refuse %s", async (query, field) => {
      const { status, body } = await tenant.dashboard("GET", `/api/savings?${query}`);
      expect([status, body.error.message.split(":")[0]]).toEqual([400, field]);
    });

    test("forecast the quota at the last week's pace", async () => {
      const user = await server.signUp();
      vi.useFakeTimers({ toFake: ["Date"], now: Date.parse("2031-01-02T12:00:00Z") });
      const { tokensBefore } = (await user.api("POST", "/v1/shrink", { output: "word ".repeat(100) })).body;
      vi.setSystemTime(Date.parse("2031-01-04T00:00:00Z"));
      const { workspace } = await server.services.keys.authenticate(user.key);
      const forecast = (monthlyTokens: number) =>
        forecastQuota(server.services, { ...workspace, monthlyTokens });
      expect(await forecast(1e6)).toMatchObject({
        used: tokensBefore,
        projected: 15 * tokensBefore,
        runsOutAt: null,
      });
      expect((await forecast(3 * tokensBefore)).runsOutAt).toBe("2031-01-08T00:00:00.000Z");
    });
  });

  describe("calls", () => {
    test("page through equal times and sparse days with none lost or doubled", async () => {
      const user = await server.signUp();
      expect(await read(user, "calls", { limit: "1" })).toEqual({ calls: [], nextCursor: null });
      const seconds = [
        ...Array(7).fill(0),
        1,
        899,
        900,
        901,
        ...[1, 2, 3, 40, 41, 80].map((day) => -day * 24 * HOUR),
      ];
      await report(user, ...seconds.map((second) => trim(second)), whole(2));

      const listed = [];
      for (let cursor = {}; cursor; ) {
        const page = listCallsContract.reply.parse(
          await read(user, "calls", { limit: "2", outcome: "trimmed", ...cursor }),
        );
        listed.push(...page.calls);
        cursor = page.nextCursor && { cursor: page.nextCursor };
      }
      expect(listed.map(({ at }) => (Date.parse(at) - MIDNIGHT) / 1000)).toEqual(
        seconds.toSorted((a, b) => b - a),
      );
      expect(new Set(listed.map(({ id }) => id)).size).toBe(seconds.length);
    });

    test.each([
      [{ outcome: "missed" }, 1],
      [{ outcome: "whole" }, 1],
      [{ reason: "cut", agent: "support" }, 3],
      [days(-1, 0), 1],
      [{ tool: "" }, 0],
    ])("are filtered by %o", async (query, count) => {
      expect((await read(tenant, "calls", query)).calls).toHaveLength(count);
    });

    test.each(["call_1", undefined])(
      "open with their text, for those who may read it and while it is stored (id %s)",
      async (callId) => {
        const owner = await server.signUp();
        const output = sampleOutput("log", 20_000);
        const call = { output, callId, intent: "refund", args: { job: 7 }, model: MODEL, budget: 300 };
        const view = (await owner.api("POST", "/v1/shrink", call)).body;
        await owner.api("POST", "/v1/expand", {
          ref: view.ref,
          pattern: "secret\0plan",
          contextTokens: 20_000,
        });
        const path = `calls/${(await read(owner, "calls")).calls[0].id}`;

        const detail = readCallContract.reply.parse(await read(owner, path));
        expect(detail.text).toEqual({
          status: "stored",
          intent: "refund",
          args: '{"job":7}',
          view: view.text,
          kept: view.kept,
        });
        expect(detail.misses).toMatchObject([
          { query: { pattern: "secret\0plan" }, requestUsd: 0.002, costUsd: detail.call.missUsd },
        ]);
        expect(await read(owner, `${path}/original`)).toBe(output);

        const { url } = (await owner.dashboard("POST", "/api/invitations", {})).body;
        const member = await server.signUp({ invitation: url.split("/").at(-1) });
        expect(await read(member, path)).toMatchObject({
          call: { ref: null },
          text: { status: "forbidden" },
          misses: [{ query: null }],
        });
        expect((await member.dashboard("GET", `/api/${path}/original`)).status).toBe(403);
        await owner.dashboard("PATCH", "/api/workspace", { membersReadText: true });
        expect(await read(member, `${path}/original`)).toBe(output);

        await owner.dashboard("DELETE", "/api/workspace/text");
        expect(await read(owner, path)).toMatchObject({ call: detail.call, text: { status: "expired" } });
        expect((await owner.dashboard("GET", `/api/${path}/original`)).status).toBe(410);
        expect(await read(owner, "workspace/export")).not.toContain("secret");
      },
    );
  });
});
