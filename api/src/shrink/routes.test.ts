import { gzipSync } from "node:zlib";
import { countTokens } from "@keepline/core";
import { shrinkContract } from "@keepline/core/contracts";
import { createRef } from "@keepline/core/protocol";
import { replayKey } from "@keepline/runtime/replay";
import { AWKWARD_OUTPUTS, FAILURE, failedBuildLog } from "@keepline/testing";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { MEGABYTE } from "../http/read-body.ts";
import {
  DATABASES,
  outcomeOf,
  readAllPages,
  sender,
  startTestServer,
  type Tenant,
  type TestServer,
  usedTokens,
} from "../testing/index.ts";
import { shrinkResult } from "./shrink-result.ts";

const output = failedBuildLog();
const intent = "why did the build fail?";
const call = { output, intent, conversationId: "c1", callId: "call_0" };

describe.each(DATABASES)("on %s", (database) => {
  let server: TestServer;
  let shared: Tenant;
  beforeAll(async () => {
    server = await startTestServer({ database });
    shared = await server.signUp();
  });
  afterAll(() => server.close());

  const shrink = async ({ api }: Pick<Tenant, "api">, request: object) => {
    const reply = await api("POST", "/v1/shrink", request);
    expect(outcomeOf(reply)).toBe("200");
    return reply.body;
  };
  const postRaw = async (body: BodyInit, headers = {}) => {
    const init = {
      method: "POST",
      body,
      duplex: "half",
      headers: { authorization: `Bearer ${shared.key}`, ...headers },
    };
    const response = await server.request("/v1/shrink", init);
    return { status: response.status, headers: response.headers, body: await response.json() };
  };

  describe("shrink and expand", () => {
    test("shows the failure, charges the input, and gives all of it back", async () => {
      const tenant = await server.signUp();
      const view = shrinkContract.reply.parse(await shrink(tenant, { output, intent, budget: 400 }));
      expect(view).toMatchObject({
        mode: "trimmed",
        reason: "cut",
        scorer: "fast",
        tokensBefore: countTokens(output),
      });
      expect(view.text).toContain(FAILURE);
      expect(countTokens(view.text)).toBeLessThanOrEqual(400);

      expect(await readAllPages(tenant.api, view)).toBe(output);
      const lines = await tenant.api("POST", "/v1/expand", { ref: view.ref, lines: "3-3", question: null });
      expect(lines.body.text).toContain(output.split("\n")[2]);
      expect(await usedTokens(tenant)).toBe(view.tokensBefore);
    });

    test.each([
      ["a small output", { output: '{"up":true}' }],
      ["an empty output", { output: "" }],
      ["an output marked full", { output, full: true, budget: 100 }],
    ])("passes %s whole, and replays that", async (name, request) => {
      const first = await shrink(shared, { ...request, conversationId: name, callId: "1" });
      expect(first).toMatchObject({
        text: request.output,
        mode: "full",
        tokensAfter: countTokens(request.output),
      });
      expect(first.ref).toBeUndefined();
      expect(
        await shrink(shared, { output: request.output, conversationId: name, callId: "1", budget: 50 }),
      ).toEqual(first);
    });

    test("keeps NUL, lone surrogates and a byte-order mark intact", async () => {
      const odd = `\uFEFFstart \0 \uD83D\n${output}\uDC00 end \0`;
      const request = { ...call, output: odd, intent: "why \0 \uD83D?", args: { odd: "\0\uD83D" } };
      const view = await shrink(shared, request);
      expect(await readAllPages(shared.api, view)).toBe(odd);
      expect(await shrink(shared, request)).toEqual(view);
      expect((await shared.api("POST", "/v1/expand", { ref: view.ref, question: "\0 \uD83D" })).status).toBe(
        200,
      );
    });

    test.each(AWKWARD_OUTPUTS)("is right about $name", async ({ output, intent, budget, shows }) => {
      const view = await shrink(shared, { output, intent, budget });
      expect(view.text).toMatch(shows);
      expect(view.ref ? await readAllPages(shared.api, view) : view.text).toBe(output);
    });

    test("shows numbers as they were written, in a view and in its replay", async () => {
      const wanted =
        '{"id":9007199254740993,"note":"refund disputed","total":1.10,"rate":1E-7,"change":-0.0}';
      const orders = Array.from(
        { length: 400 },
        (_, n) => `{"id":${n},"note":"parcel ${n} sent","total":2.50}`,
      );
      const request = {
        ...call,
        output: `[${orders.with(250, wanted)}]`,
        intent: "which refund is disputed?",
      };
      const view = await shrink(shared, { ...request, budget: 300 });
      expect(view.mode).toBe("trimmed");
      expect(view.text).toContain(wanted);
      expect(await shrink(shared, request)).toEqual(view);
    });

    test("scores sections and charges their tokens", async () => {
      const tenant = await server.signUp();
      const sections = ["We are hiring bakers.", "Refunds arrive within five days."];
      const { body } = await tenant.api("POST", "/v1/score", { intent: "when do refunds arrive?", sections });
      expect(body.scores[1]).toBeGreaterThan(body.scores[0]);
      expect(await usedTokens(tenant)).toBe(countTokens(sections[0]) + countTokens(sections[1]));
    });

    test("the playground stores and charges nothing", async () => {
      const tenant = await server.signUp();
      const { body: view } = await tenant.dashboard("POST", "/api/playground/shrink", { output, intent });
      expect(view.text).toContain(FAILURE);
      const page = await tenant.dashboard("POST", "/api/playground/expand", {
        output,
        ref: view.ref,
        pattern: "Assertion",
      });
      expect(page.body.text).toContain(FAILURE);
      expect(outcomeOf(await tenant.api("POST", "/v1/expand", { ref: view.ref }))).toBe("404 ref_not_found");
      expect(await usedTokens(tenant)).toBe(0);
    });
  });

  describe("replay", () => {
    test("gives a call its first view again whatever the intent, and charges it once", async () => {
      const tenant = await server.signUp();
      const racing = await Promise.all(
        [1, 2, 3].map((n) => shrink(tenant, { ...call, intent: `request ${n}` })),
      );
      const later = await shrink(tenant, { ...call, intent: "something else", budget: 60 });
      expect(racing).toEqual([later, later, later]);
      expect(await usedTokens(tenant)).toBe(later.tokensBefore);
      expect((await tenant.api("GET", `/v1/replays/${await replayKey(call)}`)).body).toEqual({ view: later });
      expect((await tenant.api("GET", `/v1/replays/${"0".repeat(64)}`)).body).toEqual({ view: null });
    });

    test("needs the same intent without a conversation, and never happens without a call id", async () => {
      const refOf = async (request: object) => (await shrink(shared, { output, ...request })).ref;
      const first = await refOf({ callId: "a", intent });
      expect(await refOf({ callId: "a", intent })).toBe(first);
      expect(await refOf({ callId: "a", intent: "other" })).not.toBe(first);
      expect(await refOf({ conversationId: "x" })).not.toBe(await refOf({ conversationId: "x" }));
    });

    test("keeps apart results that share a call id, however long", async () => {
      const callId = `fc/${"x/".repeat(1000)}`;
      const requests = [
        { ...call, callId },
        { ...call, callId, output: failedBuildLog(2) },
        { ...call, callId, conversationId: "c2" },
      ];
      const views = await Promise.all(requests.map((request) => shrink(shared, request)));
      expect(new Set(views.map(({ ref }) => ref)).size).toBe(3);
      for (const [index, view] of views.entries())
        expect(await readAllPages(shared.api, view)).toBe(requests[index].output);
    });

    test("shows what was cut to an agent that makes the same call again", async () => {
      const again = { ...call, conversationId: "repeats", tool: "read_log", args: { run: 7 } };
      const first = await shrink(shared, { ...again, budget: 300 });
      expect((await shrink(shared, { ...again, callId: "other", args: { run: 8 } })).reason).toBe("cut");

      const capped = await shrink(shared, { ...again, callId: "call_1", budget: 300 });
      expect(capped.reason).toBe("repeated_call");
      expect(countTokens(capped.text)).toBeLessThanOrEqual(300);
      const logLines = capped.text.split("\n").filter((line) => line.includes(" INFO "));
      expect(logLines.length).toBeGreaterThan(3);
      expect(logLines.filter((line) => first.text.includes(line))).toEqual([]);
      expect(await shrink(shared, { ...again, callId: "call_2" })).toMatchObject({
        text: output,
        reason: "repeated_call",
      });
      expect(await shrink(shared, again)).toEqual(first);
    });

    test("cuts a repeated call to the client's limit, unless no view could fit that", async () => {
      const again = { ...call, conversationId: "limited", tool: "read_log" };
      await shrink(shared, { ...again, budget: 300 });
      const limited = await shrink(shared, { ...again, callId: "call_1", clientLimitTokens: 400 });
      expect(countTokens(limited.text)).toBeLessThanOrEqual(400);
      expect((await shrink(shared, { ...again, callId: "call_2", clientLimitTokens: 10 })).text).toBe(output);
    });

    test.each(["before", "after"])("a fallback reported %s the view is stored overrides it", async (when) => {
      const tenant = await server.signUp();
      if (when === "after") await shrink(tenant, call);
      const fallback = {
        id: "1",
        type: "result",
        mode: "full",
        reason: "api_unavailable",
        tokensBefore: 9,
        tokensAfter: 9,
      };
      const events = [{ ...fallback, replayKey: await replayKey(call), conversationId: call.conversationId }];
      expect((await tenant.api("POST", "/v1/reports", { events })).status).toBe(200);
      expect(await shrink(tenant, call)).toMatchObject({
        text: output,
        mode: "full",
        reason: "api_unavailable",
      });
      expect(await usedTokens(tenant)).toBe(when === "after" ? countTokens(output) : 0);
    });
  });

  describe("tenants", () => {
    const withoutId = ({ status, body }) => ({ status, ...body.error, requestId: undefined });

    test("another workspace's reference is as unknown as an invented one, and no replay crosses", async () => {
      const [a, b] = [shared, await server.signUp()];
      const view = await shrink(a, call);
      const invented = await b.api("POST", "/v1/expand", { ref: createRef() });
      expect(withoutId(await b.api("POST", "/v1/expand", view))).toEqual(withoutId(invented));
      expect(outcomeOf(invented)).toBe("404 ref_not_found");
      expect((await b.api("GET", `/v1/replays/${await replayKey(call)}`)).body).toEqual({ view: null });
      expect((await shrink(b, call)).ref).not.toBe(view.ref);
      expect(await usedTokens(b)).toBe(view.tokensBefore);
    });

    test("a reference or a replay made under a scope needs that scope", async () => {
      const { ref } = await shrink(shared, { ...call, scope: "alice" });
      for (const scope of [undefined, "bob"]) {
        expect(outcomeOf(await shared.api("POST", "/v1/expand", { ref, scope }))).toBe("404 ref_not_found");
        expect((await shrink(shared, { ...call, scope })).ref).not.toBe(ref);
      }
      expect(await readAllPages(shared.api, { ref, scope: "alice" })).toBe(output);
    });
  });

  describe("quotas and rates", () => {
    test("a used-up quota refuses new work for free, and leaves replay and expand", async () => {
      const tenant = await server.signUp();
      const tiny = { ...call, output: "done" };
      const [view] = [await shrink(tenant, call), await shrink(tenant, tiny)];
      const used = await usedTokens(tenant);
      await server.admin.setPlan(tenant.workspaceId, { monthlyTokens: used });
      server.services.keys.clear();

      for (const request of [{ output }, { output: "more" }]) {
        const refused = await tenant.api("POST", "/v1/shrink", request);
        expect(outcomeOf(refused)).toBe("429 quota_exceeded");
        expect(refused.body.error.message).toContain(`${used} of its ${used}`);
        expect(Number(refused.headers.get("retry-after"))).toBeGreaterThan(0);
      }
      expect(outcomeOf(await tenant.api("POST", "/v1/score", { intent, sections: ["a"] }))).toBe(
        "429 quota_exceeded",
      );
      expect(await shrink(tenant, call)).toEqual(view);
      expect((await shrink(tenant, tiny)).text).toBe("done");
      expect(await readAllPages(tenant.api, view)).toBe(output);
      expect(await usedTokens(tenant)).toBe(used);
    });

    test("a key's own quota holds exactly under concurrent requests, and spares the other keys", async () => {
      const tenant = await server.signUp();
      const { body } = await tenant.dashboard("POST", "/api/keys", { name: "capped", monthlyTokens: 31 });
      const api = sender(server.url, { authorization: `Bearer ${body.key}` });
      const replies = await Promise.all(
        Array.from({ length: 40 }, () => api("POST", "/v1/shrink", { output: "one two three" })),
      );
      expect(replies.filter(({ status }) => status === 200)).toHaveLength(10);
      expect(await usedTokens(tenant)).toBe(30);
      expect((await shrink(tenant, { output: "one two three" })).tokensBefore).toBe(3);
    });

    test("a key too small for a call still gets its replay, also beside a new call", async () => {
      const tenant = await server.signUp();
      const small = { ...call, output: "one two three" };
      const view = await shrink(tenant, small);
      const { body } = await tenant.dashboard("POST", "/api/keys", { name: "capped", monthlyTokens: 2 });
      const caller = await server.services.keys.authenticate(body.key);
      const together = [small, { ...small, output: "ok" }].map((one) =>
        shrinkResult(server.services, caller, one),
      );
      expect(await Promise.all(together)).toMatchObject([view, { text: "ok" }]);
      expect(await usedTokens(tenant)).toBe(4);
    });

    test("a key is refused past its rate, with the standard headers", async () => {
      const tenant = await server.signUp();
      await server.admin.setPlan(tenant.workspaceId, { requestsPerMinute: 3 });
      const seen = [];
      for (let count = 0; count < 4; count++) {
        const reply = await tenant.api("POST", "/v1/shrink", { output: "ok" });
        seen.push([
          outcomeOf(reply),
          reply.headers.get("ratelimit-remaining"),
          reply.headers.has("retry-after"),
        ]);
        expect(reply.headers.get("ratelimit-limit")).toBe("3");
      }
      expect(seen).toEqual([
        ["200", "2", false],
        ["200", "1", false],
        ["200", "0", false],
        ["429 rate_limited", "0", true],
      ]);
      expect(await usedTokens(tenant)).toBe(3);
    });
  });

  describe("bad input", () => {
    test.each([
      [{}, /^output: /],
      [{ output: 7 }, /^output: /],
      [{ output: "a", budget: 3 }, /^budget: .*50/],
      [{ output: "a", scorer: "magic" }, /^scorer: .*fast/],
      [{ output: "a", scope: "a\0b" }, /^scope: /],
      [["output"], /^body: /],
    ])("%j gets a 400 that names the field", async (request, message) => {
      const reply = await shared.api("POST", "/v1/shrink", request);
      expect(outcomeOf(reply)).toBe("400 invalid_request");
      expect(reply.body.error).toMatchObject({
        message: expect.stringMatching(message),
        requestId: reply.headers.get("x-request-id"),
      });
    });

    test("names the cause for a body that cannot be read, and reads one with a mark or gzip", async () => {
      expect((await postRaw('{"output": "a')).body.error.message).toMatch(/not valid JSON/);
      expect((await postRaw(Buffer.from('{"output":"café"}', "latin1"))).body.error.message).toMatch(
        /not UTF-8/,
      );
      expect((await postRaw("{}", { "content-encoding": "gzip" })).body.error.message).toMatch(
        /not valid gzip/,
      );
      expect(outcomeOf(await postRaw("{}", { "content-encoding": "zip" }))).toBe("415 unsupported_encoding");
      expect((await postRaw('\uFEFF{"output":"a"}')).body.text).toBe("a");
      expect((await postRaw(gzipSync('{"output":"a"}'), { "content-encoding": "gzip" })).body.text).toBe("a");
    });

    test("refuses deep nesting, but not brackets in a string", async () => {
      const nested = (depth: number) => `${"[".repeat(depth)}${"]".repeat(depth)}`;
      expect(outcomeOf(await postRaw(`{"output":"a","args":${nested(100_000)}}`))).toBe(
        "400 nesting_too_deep",
      );
      expect(outcomeOf(await postRaw(`{"output":"\\"${nested(200)}","args":${nested(127)}}`))).toBe("200");
    });

    test("refuses a body past 16 MB: declared, streamed, or a small one that inflates to 1 GB", async () => {
      const large = JSON.stringify({ output: "x".repeat(16 * MEGABYTE) });
      const bomb = Buffer.concat(Array(1024).fill(gzipSync(Buffer.alloc(MEGABYTE, " "))));
      expect(outcomeOf(await postRaw(`{"output":"a","args":[${"0,".repeat(1e6)}0]}`))).toBe(
        "413 body_too_large",
      );
      expect(outcomeOf(await postRaw(large))).toBe("413 body_too_large");
      expect(outcomeOf(await postRaw(new Blob([large]).stream()))).toBe("413 body_too_large");
      expect(outcomeOf(await postRaw(bomb, { "content-encoding": "gzip" }))).toBe("413 body_too_large");
    });

    test("answers a megabyte of spaces, and a pattern that would backtrack without end", async () => {
      const spaces = await shrink(shared, { output: `${" ".repeat(MEGABYTE)}x`, budget: 100 });
      expect(spaces.tokensAfter).toBeLessThanOrEqual(100);
      const { ref } = await shrink(shared, { output: `${"x".repeat(50_000)}\n${output}`, budget: 100 });
      const search = await shared.api("POST", "/v1/expand", { ref, pattern: "(x+)+y" });
      expect(search.body.text).toMatch(/no.* match/i);
    });
  });
});
