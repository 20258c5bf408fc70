import {
  FAILURE,
  failedBuildLog,
  startTestServer,
  type Tenant,
  type TestServer,
} from "@keepline/api/testing";
import { REF_PATTERN } from "@keepline/core/protocol";
import { type MockProvider, sampleOutput, startMockProvider } from "@keepline/testing";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, vi } from "vitest";
import { Keepline } from "../index.ts";
import { type FaultyProxy, startFaultyProxy } from "../testing/start-faulty-proxy.ts";
import { DRIVERS } from "./testing/drivers.ts";

let server: TestServer;
let proxy: FaultyProxy;
let provider: MockProvider;
let tenant: Tenant;
let keepline: Keepline;

const onError = vi.fn();
const client = () =>
  new Keepline({ url: proxy.url, apiKey: tenant.key, timeoutMs: 30_000, retry: 0, onError });
const read = (name, fields = {}) => ({ name: "read_log", args: { name }, ...fields });
const lastResults = () => provider.requests.at(-1).results.map(({ text }) => text);
const logOf = (name) => failedBuildLog(Number(name), 12_000);
const expandLast = (query) => (request) => ({
  calls: [{ name: "expand", args: { ref: REF_PATTERN.exec(request.results.at(-1).text)[0], ...query } }],
});

beforeAll(async () => {
  [server, provider] = await Promise.all([startTestServer(), startMockProvider()]);
  [proxy, tenant] = await Promise.all([startFaultyProxy(server.url), server.signUp()]);
});
afterAll(async () => {
  proxy.close();
  await Promise.all([server.close(), provider.close()]);
});
beforeEach(() => {
  keepline = client();
  onError.mockClear();
});
afterEach(async () => {
  await keepline.shutdown();
  const { refusals } = provider;
  proxy.reset();
  provider.reset();
  expect(refusals).toEqual([]);
});

describe.each(Object.entries(DRIVERS))("%s", (framework, driver) => {
  /** Each turn builds the agent anew from saved JSON, as a serverless host does. */
  async function turn(fields = {}) {
    const run = ({ name }) => logOf(name);
    const saved = await driver.turn({
      keepline,
      provider,
      run,
      saved: [],
      prompt: "Why did the build fail?",
      options: {},
      ...fields,
    });
    return JSON.parse(JSON.stringify(saved));
  }

  it("shrinks a result, answers expand, and reports each request", async () => {
    const onResult = vi.fn();
    provider.script(
      { text: "I will read the log.", calls: [read("1")] },
      expandLast({ lines: "30", page: null, scope: "other" }),
    );
    await turn({ options: { agent: "triage", scope: "customer", onResult } });
    await keepline.flush();

    const [view, expansion] = lastResults();
    expect(onError).not.toHaveBeenCalled();
    expect(provider.requests[0].toolNames).toEqual(["read_log", "expand"]);
    expect(view).toContain(FAILURE);
    expect(view.length).toBeLessThan(logOf(1).length);
    expect(expansion).toContain(logOf(1).split("\n")[29]);
    expect(onResult.mock.calls[0][0]).toMatchObject({
      tool: "read_log",
      output: logOf(1),
      views: [{ text: view }],
    });

    const [{ conversationId, intent, args }, ...repeats] = proxy.bodies("/v1/shrink");
    expect(repeats).toEqual([]);
    expect(intent).toBe(
      `Why did the build fail?${framework === "OpenAI Agents" ? "" : "\n\nI will read the log."}`,
    );
    expect(typeof args === "string" ? JSON.parse(args) : args).toEqual({ name: "1" });
    const inputOf = (usage) => usage.inputTokens + usage.cacheReadTokens + usage.cacheWriteTokens;
    expect(proxy.bodies("/v1/expand")).toMatchObject([
      { scope: "customer", contextTokens: inputOf(provider.requests[1].usage) },
    ]);
    expect(proxy.events()).toMatchObject(
      provider.requests.map(({ usage }) => ({
        type: "request",
        conversationId,
        agent: "triage",
        scope: "customer",
        model: "mock-model",
        usage,
      })),
    );
  });

  it("runs calls concurrently, and shrinks JSON and what a tool throws", async () => {
    const orders = JSON.parse(sampleOutput("json", 20_000));
    let running = 0;
    async function run({ name }) {
      running++;
      await vi.waitUntil(() => running === 3, 10_000);
      if (name === "throws") throw new Error(logOf(2));
      return name === "json" ? orders : "ok";
    }
    provider.script({ calls: [read("json"), read("throws"), read("small")] });
    await turn({ run });

    const [json, thrown, small] = lastResults();
    expect(JSON.parse(json)).toBeTypeOf("object");
    expect(json).toMatch(REF_PATTERN);
    expect(thrown).toMatch(REF_PATTERN);
    expect(thrown).toContain(FAILURE);
    expect(small).toBe("ok");
  });

  // Chat Completions takes no image in a result.
  if (driver.withImage)
    it("shrinks only the text beside an image", async () => {
      const png = `iVBORw0KGgo${"A".repeat(2 ** 20 + 1)}`;
      provider.script({ calls: [read("1")] });
      await turn({ run: () => driver.withImage(logOf(3), png) });

      const { raw } = provider.requests.at(-1);
      expect(raw.split(png)[1]).toMatch(REF_PATTERN);
      expect(proxy.bodies("/v1/shrink").map(({ output }) => output)).toEqual([logOf(3)]);
    });

  it("takes an intent argument that the tool never sees and the history keeps", async () => {
    const run = vi.fn(({ name }) => logOf(name));
    const options = { intentArgument: true };
    provider.script({ calls: [{ name: "read_log", args: { name: "1", intent: "the first failing test" } }] });
    await turn({ run, options, prompt: "And then?", saved: await turn({ run, options }) });

    expect(JSON.stringify(provider.requests[0].body.tools[0])).toContain('"intent"');
    expect(run.mock.calls.map(([args]) => args)).toEqual([{ name: "1" }]);
    expect(proxy.bodies("/v1/shrink")[0].intent).toMatch(/the first failing test$/);
    expect(provider.requests.at(-1).raw).toContain("the first failing test");
  });

  it("keeps the prefix and its signed thinking through an outage, restarts and a repeated call id", async () => {
    const isLarge = (n) => [5, 8, 10, 12, 16, 19].includes(n);
    const isDown = (n) => n === 10 || (n >= 15 && n <= 17);
    let saved = [];
    for (let n = 1; n <= 20; n++) {
      proxy.fault = () => (isDown(n) ? "drop" : undefined);
      if ([12, 15, 18].includes(n)) {
        await keepline.shutdown();
        keepline = client();
      }
      // The Agents SDK itself keeps only the last of two calls with one id.
      const id = !framework.startsWith("OpenAI Agents") && [5, 8].includes(n) ? "call_0" : undefined;
      provider.script(
        { thinking: `Turn ${n}.`, calls: [read(`${n}`, { id })] },
        { thinking: "Read.", text: `Answer ${n}.` },
      );
      saved = await turn({
        saved,
        prompt: n < 8 ? "Why did the build fail?" : "Which test failed first?",
        run: () => (isLarge(n) ? logOf(n) : "ok"),
      });
    }

    expect(provider.requests.map(({ prefixKept }) => prefixKept)).toEqual(Array(40).fill(true));
    const results = lastResults();
    const refs = [5, 8, 12, 19].map((n) => REF_PATTERN.exec(results[n - 1])?.[0]);
    expect(new Set(refs.filter(Boolean)).size).toBe(4);
    for (const n of [10, 16]) expect(results[n - 1]).toBe(logOf(n));
  });
});
