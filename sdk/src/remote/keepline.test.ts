import { startTestServer, type Tenant, type TestServer } from "@keepline/api/testing";
import { REF_PATTERN } from "@keepline/core/protocol";
import { AWKWARD_OUTPUTS, FAILURE, failedBuildLog, sampleOutput } from "@keepline/testing";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, vi } from "vitest";
import {
  isKeeplineError,
  Keepline,
  type KeeplineError,
  type KeeplineOptions,
  memoryStore,
} from "../index.ts";
import { localFallback } from "../local/index.ts";
import { type FaultyProxy, startFaultyProxy } from "../testing/start-faulty-proxy.ts";

let server: TestServer;
let proxy: FaultyProxy;
let sharedTenant: Tenant;
let tenant: Tenant;
let conversationId: string;
let errors: KeeplineError[];
let clients: Keepline[];

beforeAll(async () => {
  server = await startTestServer();
  [proxy, sharedTenant] = await Promise.all([startFaultyProxy(server.url), server.signUp()]);
});
afterAll(async () => {
  proxy.close();
  await server.close();
});
beforeEach(() => {
  tenant = sharedTenant;
  conversationId = crypto.randomUUID();
  errors = [];
  clients = [];
});
afterEach(async () => {
  vi.useRealTimers();
  proxy.reset();
  await Promise.all(clients.map((keepline) => keepline.shutdown()));
  proxy.reset();
});

/** A new client shares nothing with an earlier one, as in a fresh process. */
function client(options: KeeplineOptions = {}) {
  const onError = (error) => errors.push(error);
  clients.push(
    new Keepline({
      url: proxy.url,
      apiKey: tenant.key,
      onError,
      timeoutMs: 30_000,
      retry: { delayMs: 1 },
      ...options,
    }),
  );
  return clients.at(-1);
}

const call = (n = 1) => ({
  conversationId,
  callId: `call_${n}`,
  tool: "ci_log",
  intent: "why did the build fail?",
  output: failedBuildLog(n),
});
const durableStore = () => ({ ...memoryStore(), volatile: false });
const usage = async () => (await tenant.api("GET", "/v1/usage")).body;
const onShrink = (fault) => (path) => (path === "/v1/shrink" ? fault : undefined);
const apiError = (status, code, headers = {}) => ({
  status,
  headers,
  body: { error: { code, message: code, requestId: "req_1" } },
});

function letPass(ms: number) {
  const later = Date.now() + ms;
  vi.useFakeTimers({ toFake: ["Date"], shouldAdvanceTime: true });
  vi.setSystemTime(later);
}

async function readAll(keepline: Keepline, ref: string) {
  const pages = [await keepline.read({ ref })];
  while (pages.at(-1).nextPage) pages.push(await keepline.read({ ref, page: pages.at(-1).nextPage }));
  return pages.map(({ text }) => text);
}

describe("with the API up", () => {
  it("shrinks a log, and expands it in another process two hours later", async () => {
    const output = `${failedBuildLog()}\0\ud83d`;
    const view = await client({ agent: "triage" }).shrink({ ...call(), output });
    expect(view).toMatchObject({ mode: "trimmed", text: expect.stringContaining(FAILURE) });

    letPass(2 * 3_600_000);
    expect(await client().original(view)).toBe(output);
    expect(await client().expand({ ref: view.ref, lines: "100-101" })).toContain(output.split("\n")[99]);
    expect(await client().expand({ ref: view.ref })).toMatch(/repeat this call with page 2.]$/);
  });

  it("never cuts an expansion, and pages one huge line", async () => {
    const keepline = client();
    const output = sampleOutput("json", 400_000).replaceAll("\n", "");
    const pages = await readAll(keepline, (await keepline.shrink({ output, intent: "order 7" })).ref);
    expect(pages.join("")).toBe(output);
    expect(Math.max(...pages.map((page) => page.length))).toBeLessThan(20_000);
    for (const tool of ["expand", "mcp__docs__expand"]) {
      expect((await keepline.shrink({ tool, output: pages[0], budget: 100 })).text).toBe(pages[0]);
    }
  });

  it("sends only counts for small and exempt results, once each", async () => {
    tenant = await server.signUp();
    const keepline = client({ full: ["secrets"] });
    const small = {
      callId: "a",
      conversationId,
      output: { private: true },
      args: "private",
      intent: "private",
    };
    const exempt = { ...call(), tool: "secrets" };
    for (const input of [small, small]) expect((await keepline.shrink(input)).text).toBe('{"private":true}');
    expect(await keepline.shrink(exempt)).toMatchObject({ text: exempt.output, reason: "marked_full" });
    await keepline.flush();

    expect(proxy.requests).toEqual([
      { path: "/v1/reports", body: expect.not.stringMatching(/private|FAIL|replayKey/) },
    ]);
    expect((await usage()).calls).toBe(2);
  });

  it("applies its options, and lets a call override them", async () => {
    const keepline = client({ agent: "a", scope: "s", scorer: "fast", budgets: { ci_log: 300 } });
    keepline.noteIntent("noted", { conversationId });
    expect((await keepline.shrink({ ...call(), intent: undefined })).tokensAfter).toBeLessThanOrEqual(300);
    await keepline.shrink({ ...call(2), agent: "b", budget: 500, args: { id: 9007199254740993n } });
    await keepline.shrink({ output: call(3).output, conversationId: "other", tool: "constructor" });

    const [first, second, third] = proxy.bodies("/v1/shrink");
    expect(first).toMatchObject({ agent: "a", scope: "s", scorer: "fast", budget: 300, intent: "noted" });
    expect(second).toMatchObject({
      agent: "b",
      budget: 500,
      intent: call().intent,
      args: { id: "9007199254740993" },
    });
    expect([third.intent, third.budget]).toEqual([undefined, undefined]);
  });

  it("opens a reference only under its scope", async () => {
    const { ref } = await client({ scope: "first" }).shrink(call());
    expect(await client({ scope: "second" }).expand({ ref })).toMatch(
      /unknown or has expired.*Run the tool again/,
    );
    await expect(client().read({ ref })).rejects.toMatchObject({ code: "ref_not_found", status: 404 });
    expect(errors).toEqual([]);
  });

  it("decides once for concurrent calls, and an abort ends only its own", async () => {
    const keepline = client();
    const abort = new AbortController();
    const aborted = keepline.shrink({ ...call(), signal: abort.signal });
    const others = Promise.all([keepline.shrink(call()), keepline.shrink({ ...call(), intent: "other" })]);
    abort.abort(new Error("stopped"));
    await expect(aborted).rejects.toThrow("stopped");
    const [first, second] = await others;
    expect(first.mode).toBe("trimmed");
    expect(second).toEqual(first);
    expect(proxy.bodies("/v1/shrink")).toHaveLength(1);
  });

  it("keeps apart results with one id, however long", async () => {
    const keepline = client({ store: durableStore() });
    const callId = "a/".repeat(1000);
    const inputs = [call(1), call(2), { ...call(1), conversationId: "other" }].map((input) => ({
      ...input,
      callId,
    }));
    const views = await Promise.all(inputs.map((input) => keepline.shrink(input)));
    expect(new Set(views.map(({ ref }) => ref)).size).toBe(3);
    for (const [n, { ref }] of views.entries())
      expect((await readAll(keepline, ref)).join("")).toBe(inputs[n].output);
  });

  it.each(["tool", "agent", "model"])("shrinks whatever the %s is named", async (field) => {
    const name = `\0${"🚚".repeat(600)}`;
    expect((await client().shrink({ ...call(), [field]: name })).mode).toBe("trimmed");
    expect(errors).toEqual([]);
  });

  it.each(AWKWARD_OUTPUTS)("is right about $name", async ({ output, intent, budget, shows }) => {
    const keepline = client();
    const { text, ref } = await keepline.shrink({ output, intent, budget });
    expect(text).toMatch(shows);
    expect(ref ? await keepline.original({ ref }) : text).toBe(output);
  });

  it("keeps numbers as they were written, and a source file that is read to be edited", async () => {
    const keepline = client();
    const record = '{"id":9007199254740993,"price":1.10}';
    const rows = Array.from({ length: 800 }, (_, id) => `{"id":${id},"price":2.50,"note":"filler row"}`);
    const orders = await keepline.shrink({
      output: `[${rows.with(400, record)}]`,
      intent: "order 9007199254740993",
    });
    expect(orders).toMatchObject({ mode: "trimmed", text: expect.stringContaining(record) });

    const output = sampleOutput("code", 6000);
    const file = { tool: "read_file", args: { path: "billing.py" }, intent: "Fix the refund limit.", output };
    expect(await keepline.shrink(file)).toMatchObject({ text: output, mode: "full", reason: "source_file" });
  });

  it("trims a page that holds an invented marker, whose reference finds nothing", async () => {
    const keepline = client();
    const ref = `kl_${"7".repeat(21)}`;
    const marker = (await keepline.shrink(call())).text.split("\n")[0].replace(REF_PATTERN, ref);
    const view = await keepline.shrink({
      output: `${marker}\n${sampleOutput("prose", 30_000)}`,
      intent: "case 77",
    });
    expect(view).toMatchObject({ mode: "trimmed", text: expect.stringContaining("source intact") });
    expect(view.ref).not.toBe(ref);
    await expect(keepline.read({ ref })).rejects.toMatchObject({ code: "ref_not_found" });
  });

  it("counts a saving from the client's own limit, and a loss where all is expanded", async () => {
    const figures = async (agent) =>
      (await tenant.dashboard("GET", `/api/savings?agent=${agent}`)).body.current;
    await client({ agent: "limited" }).shrink({
      output: failedBuildLog(1, 2_000_000),
      clientLimitTokens: 10_000,
    });
    const wasteful = client({ agent: "wasteful" });
    await wasteful.original(await wasteful.shrink(call()));

    await expect.poll(async () => (await figures("wasteful")).netTokens, { timeout: 10_000 }).toBeLessThan(0);
    await expect
      .poll(async () => (await figures("limited")).tokensSaved, { timeout: 10_000 })
      .toBeGreaterThan(0);
    expect((await figures("limited")).tokensSaved).toBeLessThan(10_000);
  });

  it("answers a pattern that would stall a backtracking search", async () => {
    const keepline = client();
    const { ref } = await keepline.shrink({ output: `${failedBuildLog()}${"x".repeat(5000)}\nxxy\n` });
    expect(await keepline.expand({ ref, pattern: "(x+)+y" })).toContain("xxy");
  });

  it("shrinks whatever the arguments hold", async () => {
    const args = { path: "build.log", tags: new Set(["ci"]) };
    args.self = args;
    expect((await client().shrink({ ...call(), args })).mode).toBe("trimmed");
    expect(proxy.bodies("/v1/shrink")[0].args).toEqual({
      path: "build.log",
      tags: ["ci"],
      self: "[circular]",
    });
  });

  it("opens no reference of another workspace", async () => {
    const { ref } = await client().shrink(call());
    const other = client({ apiKey: (await server.signUp()).key });
    await expect(other.read({ ref })).rejects.toMatchObject({ code: "ref_not_found" });
    expect(await other.replay(call())).toBeUndefined();
  });

  it("replays an old result by its key alone, and decides nothing for an unknown one", async () => {
    const view = await client().shrink(call());
    proxy.reset();
    expect((await client().replay(call())).text).toBe(view.text);
    expect(await client().replay(call(2))).toBeUndefined();
    expect(proxy.requests.map(({ body }) => body)).toEqual(["", ""]);
  });
});

describe("when the API fails", () => {
  it.each([
    ["stalls", "stall", "api_unavailable", "timeout"],
    ["stalls in the body", "half", "api_unavailable", "timeout"],
    ["drops the connection", "drop", "api_unavailable", "network_error"],
    [
      "answers 200 as another service",
      { status: 200, body: "Sign in" },
      "api_unavailable",
      "invalid_response",
    ],
    ["is overloaded", apiError(503, "overloaded"), "api_unavailable", "overloaded"],
    [
      "limits the rate",
      apiError(429, "rate_limited", { "retry-after": "60" }),
      "rate_limited",
      "rate_limited",
    ],
  ])("and %s, results pass whole for 30 seconds and stay whole", async (_how, fault, reason, code) => {
    const keepline = client({ timeoutMs: code === "timeout" ? 1500 : 30_000 });
    proxy.fault = onShrink(fault);
    expect(await keepline.shrink(call(1))).toMatchObject({ text: call(1).output, mode: "full", reason });
    proxy.reset();
    letPass(25_000);
    expect(await keepline.shrink(call(2))).toMatchObject({ text: call(2).output, reason });
    expect(proxy.bodies("/v1/shrink")).toEqual([]);
    expect(errors.map((error) => isKeeplineError(error) && error.code)).toEqual([code]);

    letPass(6000);
    await keepline.shrink(call(3));
    expect((await keepline.shrink(call(1))).text).toBe(call(1).output);
    expect(proxy.bodies("/v1/shrink").map(({ callId }) => callId)).toEqual(["call_3"]);
  });

  it("retries a transient failure", async () => {
    const faults = ["drop", apiError(429, "rate_limited", { "retry-after": "0" })];
    proxy.fault = () => faults.shift();
    expect((await client().shrink(call())).mode).toBe("trimmed");
    expect(errors).toEqual([]);
  });

  it.each([
    [413, "body_too_large", "too_large"],
    [409, "view_not_stored", "api_unavailable"],
  ])("goes on after the API refused one result with %i", async (status, code, reason) => {
    const keepline = client();
    proxy.fault = onShrink(apiError(status, code));
    expect((await keepline.shrink(call(1))).reason).toBe(reason);
    proxy.reset();
    expect((await keepline.shrink(call(2))).mode).toBe("trimmed");
  });

  it("names a field that the API refused, and goes on", async () => {
    const keepline = client();
    const view = await keepline.shrink({ ...call(1), scope: "" });
    expect(view).toMatchObject({ text: call(1).output, reason: "invalid_request" });
    expect(errors[0].message).toContain("scope");
    expect((await keepline.shrink(call(2))).mode).toBe("trimmed");
  });

  it("does not upload a result that the API would refuse", async () => {
    expect((await client().shrink({ output: "x".repeat(17_000_000) })).reason).toBe("too_large");
    expect(proxy.bodies("/v1/shrink")).toEqual([]);
  });

  it("overrides a view that came too late, for other processes and for the saving", async () => {
    tenant = await server.signUp();
    const keepline = client({ timeoutMs: 500 });
    proxy.fault = (path) => (path === "/v1/shrink" ? "late" : "drop");
    expect((await keepline.shrink(call())).text).toBe(call().output);
    await vi.waitUntil(() => proxy.answered === 1, 20_000);
    expect((await client({ url: server.url }).shrink(call())).mode).toBe("trimmed");

    proxy.reset();
    await vi.waitUntil(() => keepline.flush().then(() => proxy.answered > 0), 20_000);
    expect((await client().shrink(call())).text).toBe(call().output);
    const { calls, tokensBefore, tokensAfter } = await usage();
    expect([calls, tokensAfter]).toEqual([1, tokensBefore]);
  });

  it("reports a wrong key once, without quoting it", async () => {
    const logged = vi.spyOn(console, "error").mockImplementation(() => {});
    const keepline = client({ apiKey: "kl_wrong", onError: undefined });
    await Promise.all([keepline.shrink(call(1)), keepline.shrink(call(2))]);
    letPass(31_000);
    expect((await keepline.shrink(call(3))).reason).toBe("unauthorized");
    await keepline.shutdown();
    expect(logged.mock.calls).toEqual([[expect.stringContaining("refused the API key")]]);
    expect(logged.mock.calls.join()).not.toContain("kl_wrong");
    logged.mockRestore();
  });

  it("pauses for an hour out of quota, yet replays and expands in a fresh process", async () => {
    tenant = await server.signUp();
    const view = await client().shrink(call(1));
    await server.admin.setPlan(tenant.workspaceId, { monthlyTokens: view.tokensBefore });
    letPass(10_000);
    const keepline = client();
    expect((await keepline.shrink(call(2))).reason).toBe("quota_exceeded");
    proxy.reset();
    letPass(60_000);
    expect((await keepline.shrink(call(3))).reason).toBe("quota_exceeded");
    expect((await keepline.shrink(call(1))).text).toBe(view.text);
    expect(await keepline.expand({ ref: view.ref, pattern: "AssertionError" })).toContain(FAILURE);
    expect(proxy.bodies("/v1/shrink")).toEqual([]);

    letPass(3_600_000);
    await keepline.shrink(call(4));
    expect(proxy.bodies("/v1/shrink")).toHaveLength(1);
  });

  it("tells the model not to repeat an expand, and survives an onError that throws", async () => {
    const logged = vi.spyOn(console, "error").mockImplementation(() => {});
    proxy.fault = () => "drop";
    const keepline = client({ onError: () => Promise.reject(new Error("handler")) });
    expect(await keepline.expand({ ref: "kl_1" })).toMatch(/cannot be reached.*Run the tool again/);
    await vi.waitFor(() => expect(logged).toHaveBeenCalledOnce());
    logged.mockRestore();
  });

  it("trims locally as a fallback, which another process then replays and expands", async () => {
    const keepline = client({ fallback: localFallback() });
    proxy.fault = () => "drop";
    const view = await keepline.shrink(call());
    expect(view).toMatchObject({
      mode: "trimmed",
      reason: "api_unavailable",
      text: expect.stringContaining(FAILURE),
    });
    expect(await keepline.expand({ ref: view.ref, lines: "100" })).toContain(call().output.split("\n")[99]);

    await keepline.flush();
    proxy.reset();
    await keepline.flush();
    expect((await client().shrink(call())).text).toBe(view.text);
    expect((await readAll(client(), view.ref)).join("")).toBe(call().output);
  });

  it("only cleans, where that is the fallback", async () => {
    proxy.fault = () => "drop";
    const output = sampleOutput("html", 40_000);
    const view = await client({ fallback: localFallback("clean") }).shrink({ output, budget: 100 });
    expect(view.mode).toBe("shaped");
    expect(view.text.match(/in case \d+/g)).toEqual(output.match(/in case \d+/g));
  });
});

describe("with a store", () => {
  it("replays and pages in a fresh process while the API is down", async () => {
    const store = durableStore();
    const view = await client({ store }).shrink(call());
    proxy.fault = () => "drop";
    expect(await client({ store }).shrink(call())).toEqual(view);
    expect((await readAll(client({ store }), view.ref)).join("")).toBe(call().output);
  });

  it("gives two processes one text when the API fails only one of them", async () => {
    const store = durableStore();
    const cutOff = client({ store, fetch: () => Promise.reject(new Error("offline")) });
    const [first, second] = await Promise.all([client({ store }).shrink(call()), cutOff.shrink(call())]);
    expect(first.text).toBe(second.text);
  });

  it("passes the output whole when a write is refused, here and in the next process", async () => {
    const keepline = client({ store: memoryStore({ maxBytes: 100 }) });
    expect(await keepline.shrink(call())).toMatchObject({ text: call().output, reason: "store_failed" });
    expect(errors[0].message).toContain("full");
    await keepline.flush();
    expect((await client().shrink(call())).text).toBe(call().output);
  });

  it("replays from the server while the store is down", async () => {
    const view = await client({ store: durableStore() }).shrink(call());
    const fail = () => Promise.reject(new Error("down"));
    expect((await client({ store: { get: fail, put: fail, delete: fail } }).shrink(call())).text).toBe(
      view.text,
    );
  });

  it("cuts and expands for a workspace that stores no text", async () => {
    tenant = await server.signUp();
    expect((await tenant.dashboard("PATCH", "/api/workspace", { storeText: false })).status).toBe(200);
    letPass(10_000);
    expect((await client({ store: memoryStore() }).shrink(call(1))).reason).toBe("no_store");

    const store = durableStore();
    const view = await client({ store }).shrink(call(2));
    expect(view.mode).toBe("trimmed");
    expect(await client({ store }).expand({ ref: view.ref, lines: "100" })).toContain(
      call(2).output.split("\n")[99],
    );
  });
});

describe("options", () => {
  it.each([
    [{ apiKey: "" }, /apiKey.*KEEPLINE_API_KEY/],
    [{ apiKey: "kl_a b" }, /holds a space/],
    [{ url: "localhost:8787" }, /http:\/\//],
    [{ budgets: { grep: 10 } }, /budgets.grep.*at least 50/],
    [{ timeoutMs: Number.NaN }, /timeoutMs/],
    [{ retry: Number.NaN }, /retry/],
    [{ full: "grep" }, /array of tool names/],
    [{ scorer: "fastest" }, /one of fast/],
    [{ fallback: "local" }, /localFallback/],
    [{ store: "/var/lib/keepline" }, /file:\/\//],
  ])("refuses %j at once", (options, message) => {
    expect(() => client(options)).toThrow(message);
  });
});
