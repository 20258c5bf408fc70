import { refOfView } from "@keepline/core/protocol";
import { AWKWARD_OUTPUTS, FAILURE, failedBuildLog, sampleOutput } from "@keepline/testing";
import { afterAll, afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { sweep } from "../storage/sweep.ts";
import { readAllPages } from "../testing/index.ts";
import { gatewayNotes } from "./tables.ts";
import { APIS } from "./testing/speakers.ts";
import { callExpand, LOG, startGateway } from "./testing/start-gateway.ts";

const gateway = await startGateway();
const { provider, server, agent, seen, tenant } = gateway;
const aView = expect.stringContaining("Keepline view");
const DAY_MS = 24 * 60 * 60_000;

beforeEach(() => provider.reset());
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});
afterAll(() => gateway.close());

test("repeats every earlier byte through a new intent, a scorer timeout and a restart", async () => {
  const apps = APIS.map((api) => agent(api));
  const outputs = Array.from({ length: 20 }, (_, turn) =>
    turn < 4 || turn % 3 === 2 ? `step ${turn} ok` : failedBuildLog(turn, 12_000),
  );
  for (const [turn, output] of outputs.entries()) {
    if (turn === 12) await server.restart();
    if (turn === 10) {
      vi.spyOn(server.services.config, "gatewayTimeoutMs", "get").mockReturnValue(20);
      vi.spyOn(server.services.pool, "run").mockImplementation(
        (_workspace, _task, _input, { signal }) =>
          new Promise((_, reject) =>
            signal.aborted
              ? reject(signal.reason)
              : signal.addEventListener("abort", () => reject(signal.reason)),
          ),
      );
    }
    for (const app of apps) {
      if (turn === 8) app.say("Which packages were installed?");
      await app.read(output, { thinking: `Turn ${turn}.` });
    }
    vi.restoreAllMocks();
  }

  for (const api of APIS) {
    const requests = provider.requests.filter((request) => request.api === api);
    for (const [turn, { body, toolNames }] of requests.entries()) {
      const earlier = requests[Math.max(0, turn - 1)].body;
      const printed = (request) =>
        JSON.stringify([request.tools, ...(request.messages ?? request.input)]).slice(0, -1);
      expect(printed(body).startsWith(printed(earlier))).toBe(true);
      expect(toolNames).toEqual(["read", "expand"]);
    }
    const expected = outputs
      .slice(0, -1)
      .map((output, turn) => (output.length < 100 || turn === 9 ? output : aView));
    expect(requests.at(-1).results.map(({ text }) => text)).toEqual(expected);
  }

  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 2 * 60 * 60_000, shouldAdvanceTime: true });
  for (const app of apps) {
    provider.script(callExpand({}, {}));
    await app.send();
    expect(seen().at(-1)).toBe(outputs[4]);
  }
});

describe.each(APIS)("%s", (api) => {
  test.each(AWKWARD_OUTPUTS)("is right about $name", async ({ output, intent, budget, shows }) => {
    const app = agent(api, { headers: budget ? { "x-keepline-budget": String(budget) } : {} });
    app.history = [{ role: "user", content: intent }];
    await app.read(output, { text: undefined });
    await app.send();
    const [text] = seen();
    const ref = refOfView(text);
    expect(text).toMatch(shows);
    expect(ref ? await readAllPages(tenant.api, { ref }) : text).toBe(output);
  });

  test("changes no source file that is to be edited, and no call's large argument", async () => {
    const [file, content] = [sampleOutput("code", 6000), sampleOutput("prose", 5000)];
    const app = agent(api);
    await app.read(LOG, { calls: [{ name: "write_file", args: { path: "notes.md", content } }] });
    await app.read(file, { calls: [{ name: "read", args: { path: "billing.py" } }] });
    await app.send();

    expect(seen()).toEqual([aView, file]);
    const sent = provider.requests.at(-1).prompt.messages;
    expect(sent.filter((message) => JSON.stringify(message).includes("notes.md"))).toEqual(
      app.history.filter((message) => JSON.stringify(message).includes("notes.md")),
    );
  });

  test("shows a loss where the model expands all that was cut", async () => {
    const app = agent(api);
    const log = failedBuildLog(1, 12_000);
    await app.read(log);
    provider.script(callExpand({}, {}));
    await app.send();
    expect(seen()).toEqual([aView, log]);
    expect((await gateway.figures(app.name)).netUsd).toBeLessThan(0);
  });

  test("takes the intent from the conversation, and charges a retry once", async () => {
    const app = agent(api);
    await app.read();
    provider.script({ error: { status: 529, body: "{}" } });
    await expect(app.send()).rejects.toThrow("529");
    const [first] = seen();
    await app.send();

    expect(seen()).toEqual([first]);
    expect(first).toContain(FAILURE);
    const { calls } = (await tenant.dashboard("GET", `/api/calls?agent=${app.name}`)).body;
    expect(calls).toHaveLength(1);
    const { body: detail } = await tenant.dashboard("GET", `/api/calls/${calls[0].id}`);
    expect(JSON.stringify(detail)).toContain(
      JSON.stringify(`${app.history[0].content}\n\nLet me read the log.`),
    );
    expect(await gateway.figures(app.name)).toMatchObject({
      requests: 2,
      billUsd: expect.any(Number),
      shareOfBill: expect.any(Number),
    });
  });

  test("gives each result its own view when ids repeat, openings match or an id is very long", async () => {
    provider.reset({ requireStablePrefix: false });
    const [one, two] = [agent(api), agent(api)];
    two.history = [...one.history];
    const longId = "a/".repeat(1000);
    const call = (id) => ({ calls: [{ name: "read", id }] });
    const outputs = [failedBuildLog(1), failedBuildLog(2), failedBuildLog(3), failedBuildLog(4)];
    await one.read(outputs[0], call("call_0"));
    await one.read(outputs[1], call("call_0"));
    await one.read(outputs[2], call(longId));
    await one.send();
    const views = seen();
    expect(provider.requests.at(-1).results[2].callId).toBe(longId);
    await two.read(outputs[3], call("call_0"));
    await two.send();

    for (const [index, view] of [...views, ...seen()].entries()) {
      const { text } = (await tenant.api("POST", "/v1/expand", { ref: /kl_\d+/.exec(view)[0] })).body;
      expect(text.slice(0, 2000)).toBe(outputs[index].slice(0, 2000));
    }
  });

  test("shows the whole output when the model repeats a call", async () => {
    const app = agent(api);
    await app.read(LOG, { calls: [{ name: "read", id: "call_0" }] });
    await app.read(LOG, { calls: [{ name: "read", id: "call_0" }] });
    await app.send();
    expect(seen()).toEqual([aView, LOG]);
  });

  test("leaves alone a conversation that began without it", async () => {
    const app = agent(api);
    app.to.url = provider.anthropicUrl;
    await app.read(LOG, { thinking: "One." });
    await app.read(failedBuildLog(2), { thinking: "Two." });
    app.to.url = server.url;
    await app.read(failedBuildLog(3));
    await app.send();

    expect(provider.requests.at(-1).toolNames).toEqual(["read"]);
    expect(seen()).toEqual([LOG, failedBuildLog(2), failedBuildLog(3)]);
  });

  test("goes on replaying after it is turned off midway", async () => {
    const app = agent(api);
    await app.read(LOG, { thinking: "One." });
    await app.read(failedBuildLog(2));
    app.to.headers["x-keepline-mode"] = "off";
    await app.read(failedBuildLog(3));
    app.to.headers["x-keepline-mode"] = "trim";
    await app.send();
    expect(seen()).toEqual([aView, failedBuildLog(2), aView]);
  });

  test("decides afresh once after the text was deleted, without the thinking that this voids", async () => {
    const scope = `deleted-${api}`;
    const app = agent(api, { headers: { "x-keepline-scope": scope } });
    await app.read(LOG, { thinking: "One." });
    provider.script(callExpand({ thinking: "Two." }), { thinking: "Three.", text: "The total." });
    await app.send();
    const [before] = seen();
    await tenant.api("DELETE", `/v1/scopes/${scope}`);

    provider.reset();
    app.say("Why?");
    await app.read("ok", { thinking: "Four." });
    await app.send();
    expect(seen()).toEqual([aView, "ok"]);
    expect(seen()[0]).not.toBe(before);
    if (api === "anthropic")
      expect(provider.requests.at(-1).raw.match(/"thinking":"\w+/g)).toEqual(['"thinking":"Four']);
    expect(await gateway.figures(app.name)).toMatchObject({ cacheBreaks: 1 });
  });

  test("compacts to the budget in its header, and keeps the prefix between compactions", async () => {
    provider.reset({ requireStablePrefix: false });
    const app = agent(api, { headers: { "x-keepline-compact": "4000" } });
    app.say("Never push to main.");
    for (let turn = 0; turn < 30; turn++) {
      const calls = [0, 1, 2].map((part) => ({ name: "read", args: { path: `${turn}-${part}.txt` } }));
      provider.script({ thinking: `Turn ${turn}.`, text: `Reading set ${turn}.`, calls });
      await app.send();
      app.answer(...calls.map(({ args }) => `File ${args.path} lists the parts in stock. `.repeat(6)));
    }

    const breaks = provider.requests.filter(({ prefixKept }) => !prefixKept).length;
    expect(breaks).toBeGreaterThan(0);
    expect(breaks).toBeLessThan(10);
    expect(await gateway.figures(app.name)).toMatchObject({ cacheBreaks: breaks });
    const { raw, results } = provider.requests.at(-1);
    expect(raw).toContain("Never push to main.");
    expect(results.length).toBeLessThan(45);

    provider.script(callExpand({}, { pattern: "lists the parts" }));
    await app.send();
    expect(seen().at(-1)).toContain("lists the parts in stock");
  });
});

test("does not take the same call in a regenerated reply for a repeat", async () => {
  const app = agent("openai-chat");
  await app.read("ok");
  const asked = app.history;
  for (const _attempt of [1, 2]) {
    app.history = [...asked];
    await app.read();
    await app.send();
    expect(seen()).toEqual(["ok", aView]);
  }
});

test("keeps the views of a client that drops its oldest turns", async () => {
  provider.reset({ requireStablePrefix: false });
  const app = agent("openai-chat");
  await app.read();
  await app.read(failedBuildLog(2));
  await app.read("ok");
  const [, second] = seen();
  app.history.splice(1, 2);
  await app.send();
  expect(seen()).toEqual([second, "ok"]);
});

test("shrinks the results before a reply that the client has begun", async () => {
  const app = agent("anthropic");
  await app.read();
  app.history.push({ role: "assistant", content: "The cause is" });
  await app.send();
  expect(seen()).toEqual([aView]);
});

test("steps aside when the first call's thinking was signed without it", async () => {
  const app = agent("anthropic");
  app.to.url = provider.anthropicUrl;
  await app.read(LOG, { thinking: "One." });
  app.to.url = server.url;
  await app.read(failedBuildLog(2), { thinking: "Two." });
  await app.send();

  expect(seen()).toEqual([LOG, failedBuildLog(2)]);
  expect(provider.refusals).toHaveLength(1);
  expect(await gateway.figures(app.name)).toMatchObject({ tokensSaved: 0 });
});

test.each(["off", "shadow"])(
  "keeps expand when switched to %s after the first call's thinking was signed with it",
  async (mode) => {
    const app = agent("anthropic");
    await app.read(LOG, { thinking: "One." });
    app.to.headers["x-keepline-mode"] = mode;
    await app.read(failedBuildLog(2), { thinking: "Two." });
    app.to.headers["x-keepline-mode"] = "trim";
    await app.send();

    expect(seen()).toEqual([LOG, aView]);
    expect(provider.refusals).toHaveLength(1);
  },
);

test("does not hide the refusal of thinking that the client itself made void", async () => {
  const app = agent("anthropic");
  await app.read(LOG, { thinking: "One." });
  app.fields.system = "A new system prompt.";
  await expect(app.send()).rejects.toThrow("bound to a different conversation");
});

test.each([
  ["quota_exceeded", { monthlyTokens: 0 }],
  ["rate_limited", { requestsPerMinute: 1 }],
])("passes new results whole on %s, and still replays and expands old ones", async (reason, plan) => {
  const limited = await server.signUp();
  const app = agent("openai-chat", { key: limited.key });
  await app.read();
  await app.read(failedBuildLog(2));
  await server.admin.setPlan(limited.workspaceId, plan);
  const probe = () => limited.api("POST", "/v1/shrink", { output: "a result" });
  await expect
    .poll(async () => (await probe()).body.error?.code, { timeout: 10_000, interval: 200 })
    .toBe(reason);

  provider.script(callExpand());
  await app.send();
  expect(seen()).toEqual([aView, failedBuildLog(2), expect.stringContaining(LOG.split("\n")[20])]);
  expect((await limited.dashboard("GET", `/api/calls?agent=${app.name}`)).body.calls[0].reason).toBe(reason);
});

test("passes a result whole for good when shrinking fails", async () => {
  const app = agent("openai-chat");
  await app.read();
  vi.spyOn(server.services.pool, "run").mockRejectedValueOnce(new Error("The worker died."));
  await app.read(failedBuildLog(2));
  await app.send();
  expect(seen()).toEqual([LOG, aView]);
});

test("answers a retryable 503 without its database, and sends nothing upstream", async () => {
  const app = agent("anthropic");
  await app.read();
  vi.spyOn(server.services.db._.session, "prepareQuery").mockImplementation(() => {
    throw Object.assign(new Error("closed"), { code: "CONNECTION_CLOSED" });
  });
  const error = await app.send().catch((thrown) => thrown);
  expect(error).toMatchObject({
    status: 503,
    error: { type: "error", error: { code: "database_unavailable" } },
  });
  expect(error.headers.get("retry-after")).toBe("1");
  expect(provider.requests).toHaveLength(1);
});

test("shares no view with another workspace", async () => {
  const app = agent("openai-chat");
  await app.read();
  await app.send();
  const [own] = seen();
  app.history.pop();
  app.to.headers["x-keepline-key"] = (await server.signUp()).key;
  await app.send();
  expect(seen()).toEqual([aView]);
  expect(seen()[0]).not.toBe(own);
});

test("keeps hidden turns while they are in use, then lets them expire", async () => {
  const app = agent("openai-chat");
  await app.read();
  provider.script(callExpand());
  await app.send();
  const sweepAfter = (days) => {
    vi.setSystemTime(Date.now() + days * DAY_MS);
    return sweep(server.services);
  };
  vi.useFakeTimers({ toFake: ["Date"] });
  for (const question of ["Why?", "Sure?"]) {
    await sweepAfter(20);
    app.say(question);
    await app.send();
    expect(seen()).toHaveLength(2);
  }

  const notes = () => server.services.db.select().from(gatewayNotes);
  await sweepAfter(31);
  expect(new Set((await notes()).map(({ body }) => body))).toEqual(new Set([null]));
  await sweepAfter(90);
  expect(await notes()).toEqual([]);
});
