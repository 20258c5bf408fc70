import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { startTestServer, type Tenant, type TestServer } from "@keepline/api/testing";
import { REF_PATTERN } from "@keepline/core/protocol";
import {
  AWKWARD_OUTPUTS,
  FAILURE,
  failedBuildLog,
  type MockProvider,
  sampleOutput,
  startMockProvider,
} from "@keepline/testing";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { Keepline, memoryStore } from "../index.ts";
import { type FaultyProxy, startFaultyProxy } from "../testing/start-faulty-proxy.ts";
import { DRIVERS } from "./testing/drivers.ts";

let server: TestServer;
let proxy: FaultyProxy;
let provider: MockProvider;
let tenant: Tenant;
let keepline: Keepline;

const onError = vi.fn();
/** Each is shut down after its test, or its last report would arrive during another. */
const clients: Keepline[] = [];
function client(options = {}) {
  const settings = { url: proxy.url, apiKey: tenant.key, timeoutMs: 30_000, retry: 0, onError };
  clients.push(new Keepline({ ...settings, ...options }));
  return clients.at(-1);
}
const read = (name, fields = {}) => ({ name: "read_log", args: { name }, ...fields });
const lastResults = () => provider.requests.at(-1).results.map(({ text }) => text);
const logOf = (name) => failedBuildLog(Number(name), 12_000);
const aView = expect.stringContaining("Keepline view");
const expand = (view, query = {}) => ({ name: "expand", args: { ref: REF_PATTERN.exec(view)[0], ...query } });
const expandLast = (query) => (request) => ({ calls: [expand(request.results.at(-1).text, query)] });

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
  await Promise.all(clients.splice(0).map((each) => each.shutdown()));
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

  it("is right about awkward outputs", async () => {
    for (const { output, intent, budget, shows } of AWKWARD_OUTPUTS) {
      keepline = client({ budgets: { read_log: budget } });
      provider.script({ calls: [read("")] });
      await turn({ prompt: intent, run: () => output });
      await keepline.shutdown();
      expect(lastResults()[0]).toMatch(shows);
    }
  });

  it("changes no number, no source file that is to be edited, and no call's large argument", async () => {
    const record = '{"id":9007199254740993,"price":1.10}';
    const rows = Array.from({ length: 800 }, (_, id) => `{"id":${id},"price":2.50,"note":"filler row"}`);
    const outputs = { "billing.py": sampleOutput("code", 6000), orders: `[${rows.with(400, record)}]` };
    const written = sampleOutput("prose", 5000);
    provider.script({ calls: [read(written)] }, { calls: Object.keys(outputs).map((name) => read(name)) });
    await turn({
      prompt: "Fix the price of order 9007199254740993.",
      run: ({ name }) => outputs[name] ?? logOf(1),
    });

    expect(lastResults()).toEqual([aView, outputs["billing.py"], aView]);
    expect(lastResults()[2]).toContain(record);
    const quoted = JSON.stringify(written);
    const usesText = provider.requests[0].api !== "anthropic";
    expect(provider.requests.at(-1).raw).toContain(usesText ? JSON.stringify(quoted).slice(1, -1) : quoted);
  });

  it("gives each result its own view where two chats open alike with one long call id", async () => {
    const id = "a/".repeat(1000);
    for (const seed of [1, 2]) {
      provider.script({ calls: [read("1", { id })] }, expandLast({}));
      await turn({ run: () => logOf(seed) });
      expect(provider.requests.at(-1).results[0]).toEqual({ callId: id, text: aView });
      expect(lastResults()[1]).toBe(logOf(seed));
    }
  });

  it("answers expand beside a tool's call, in bounded pages that are not cut again", async () => {
    const output = sampleOutput("json", 400_000);
    provider.script({ calls: [read("huge")] }, ({ results }) => ({
      calls: [expand(results[0].text), read("1")],
    }));
    await turn({ run: ({ name }) => (name === "huge" ? output : logOf(name)) });

    const [, page, second] = lastResults();
    expect(page).toBe(`${output.slice(0, 15_000)}\n[More follows: repeat this call with page 2.]`);
    expect(second).toEqual(aView);
  });

  it("opens no reference that is invented or another workspace's", async () => {
    const other = client({ apiKey: (await server.signUp()).key });
    const { ref } = await other.shrink({ output: logOf(1) });
    provider.script({ calls: [expand(ref), expand(`kl_${"7".repeat(21)}`)] });
    await turn();
    const [foreign, invented] = lastResults();
    expect(foreign).toBe(invented);
    expect(invented).toMatch(/unknown or has expired.*Run the tool again/);
  });

  it("passes a result whole where the store refuses it, or a policy says so", async () => {
    const agent = `exempt ${framework}`;
    await tenant.dashboard("PUT", "/api/policies", { agent, tool: "read_log", neverTrim: true });
    for (const fields of [
      { keepline: client({ store: memoryStore({ maxBytes: 10 }) }) },
      { options: { agent } },
    ]) {
      provider.script({ calls: [read("1")] });
      await turn(fields);
      await fields.keepline?.shutdown();
      expect(lastResults()).toEqual([logOf(1)]);
    }
  });

  it("shows a loss where the model expands all that was cut", async () => {
    const agent = `wasteful ${framework}`;
    provider.script({ calls: [read("1")] }, expandLast({}));
    await turn({ options: { agent } });
    await keepline.flush();
    const figures = async () => (await tenant.dashboard("GET", `/api/savings?agent=${agent}`)).body.current;
    await expect.poll(figures, { timeout: 10_000 }).toMatchObject({ requests: 3, expands: 1 });
    const { tokensSaved, netTokens } = await figures();
    expect(tokensSaved).toBeGreaterThan(0);
    expect(netTokens).toBeLessThan(0);
  });

  if (/Anthropic|AI SDK|LangChain/.test(framework))
    it("keeps redacted thinking and a server tool's blocks in place", async () => {
      const blocks = [
        { type: "redacted_thinking", data: "opaque" },
        { type: "server_tool_use", id: "srvtoolu_1", name: "web_search", input: { query: "invoice" } },
        { type: "web_search_tool_result", tool_use_id: "srvtoolu_1", content: [] },
      ];
      provider.script({ calls: [read("1")] }, { thinking: "Search.", blocks, calls: [read("2")] });
      const saved = await turn({ searchesWeb: true });
      // With the API away, only the saved messages can know the views.
      proxy.fault = () => "drop";
      await turn({ saved, prompt: "And then?", keepline: client(), searchesWeb: true });

      expect(provider.requests.at(-1).body.messages[3].content.slice(1, 4)).toMatchObject(blocks);
      expect(lastResults()).toEqual([aView, aView]);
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

it("resumes each framework's chat in a new process, with the API up and with it down", async () => {
  const down = await startFaultyProxy(server.url);
  down.fault = () => "drop";
  onTestFinished(() => down.close());
  const chats = [];
  for (const [framework, driver] of Object.entries(DRIVERS)) {
    for (const { url } of [proxy, down]) {
      provider.script(
        { thinking: "The log.", calls: [read("1")] },
        { thinking: "Read.", text: "The total." },
      );
      const prompt = `Why did build ${chats.length} fail?`;
      const saved = await driver.turn({
        keepline,
        provider,
        run: () => logOf(1),
        saved: [],
        prompt,
        options: {},
      });
      chats.push({ framework, url, apiKey: tenant.key, saved, view: lastResults()[0] });
    }
  }

  const before = provider.requests.length;
  for (const { view } of chats) provider.script({ calls: [expand(view), read("2")] }, { text: "The same." });
  const script = fileURLToPath(new URL("testing/resume-process.ts", import.meta.url));
  const child = spawn(process.execPath, ["--import", "tsx", script], {
    env: {},
    stdio: ["pipe", "ignore", "inherit"],
  });
  const { anthropicUrl, openaiUrl } = provider;
  child.stdin.end(JSON.stringify(chats.map((chat) => ({ ...chat, provider: { anthropicUrl, openaiUrl } }))));
  expect(await once(child, "exit")).toEqual([0, null]);

  const endings = provider.requests.slice(before).filter((_, index) => index % 2 === 1);
  expect(endings.map(({ results }) => results.map(({ text }) => text))).toEqual(
    chats.map(({ url, view }) =>
      url === down.url
        ? [view, expect.stringContaining("cannot be reached"), logOf(2)]
        : [view, logOf(1), aView],
    ),
  );
  expect(chats.map(({ view }) => view)).toEqual(chats.map(() => aView));
});
