import { gzipSync } from "node:zlib";
import { startMockProvider } from "@keepline/testing";
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { APIS, anthropicClient, openaiClient, PROVIDER_KEY, SPEAKERS } from "./testing/speakers.ts";
import { callRead, LOG, startGateway } from "./testing/start-gateway.ts";

const local = await startMockProvider();
const gateway = await startGateway({ KEEPLINE_UPSTREAMS: `local=${local.openaiUrl}/` });
const { provider, server, agent, seen, tenant } = gateway;
const aView = expect.stringContaining("Keepline view");

const post = (path, body, headers = {}) =>
  server.request(path, {
    method: "POST",
    body,
    headers: { "content-type": "application/json", "x-keepline-key": tenant.key, ...headers },
  });

const allowing = (name) => ({
  type: "allowed_tools",
  allowed_tools: { mode: "auto", tools: [{ type: "function", function: { name } }] },
});

beforeEach(() => provider.reset());
afterAll(() => Promise.all([gateway.close(), local.close()]));

describe.each(APIS)("%s", (api) => {
  const { path, tool } = SPEAKERS[api];
  const field = api === "openai-responses" ? "input" : "messages";

  test("keeps number literals and unknown fields as they were written", async () => {
    const record = '{"id":9007199254740993,"price":1.10}';
    const unknown = '{"2": 1e400, "1": -0.0, "name": "caf\\u00e9"}';
    const rows = Array.from({ length: 800 }, (_, id) => `{"id":${id},"price":2.50,"note":"filler row"}`);
    const app = agent(api);
    app.say("What does order 9007199254740993 cost?");
    await app.read(`[${rows.with(400, record)}]`);
    app.history.at(-1).future = "UNKNOWN";
    const body = JSON.stringify({
      model: "m",
      [field]: app.history,
      ...app.fields,
      future: "UNKNOWN",
      top_p: "LITERAL",
    })
      .replaceAll('"UNKNOWN"', unknown)
      .replace('"LITERAL"', "0.90")
      .replace('{"path":"build.log"}', record);
    provider.script({ calls: [{ name: "read", args: record }] });
    const reply = await (await post(path, body)).text();

    const { raw } = provider.requests.at(-1);
    expect(raw.split(`"future":${unknown}`)).toHaveLength(3);
    expect(raw).toContain('"top_p":0.90');
    if (api === "anthropic") expect(raw).toContain(`"input":${record}`);
    expect(seen()).toEqual([aView]);
    expect(seen()[0]).toContain(record);
    expect(reply.replaceAll("\\", "")).toContain(record);
  });

  test("trims only the text of a result that has an image and an unknown block", async () => {
    const image = { type: "image", source: { type: "base64", data: "QUJD".repeat(262_144) } };
    const other = { type: "future_block", text: LOG };
    const text = {
      type: api === "openai-responses" ? "input_text" : "text",
      text: LOG,
      cache_control: { type: "ephemeral" },
    };
    const app = agent(api);
    await app.read([image, text, other]);
    await app.send();

    const last = provider.requests.at(-1).body[field].at(-1);
    expect(last.output ?? last.content[0].content ?? last.content).toEqual([
      image,
      { ...text, text: aView },
      other,
    ]);
    expect((await gateway.figures(app.name)).tokensBefore).toBeLessThan(LOG.length);
  });

  test("passes headers, status and error body both ways, and keeps each key on its side", async () => {
    const body = '{"type":"error", "error":{"type":"rate_limit_error","message":"Slow down"}}';
    const headers = {
      "retry-after": "17",
      "x-should-retry": "true",
      "anthropic-ratelimit-tokens-remaining": "0",
    };
    provider.script({ error: { status: 429, body, headers: { ...headers, "set-cookie": "a=b" } } });
    const sent = {
      "anthropic-beta": "a-2026,b-2027",
      "openai-project": "proj_1",
      authorization: `Bearer ${PROVIDER_KEY}`,
    };
    const request = `{ "model": "m",\n "${field}": [{"role": "user", "content": "Hi"}] }`;
    const response = await post(`${path}?beta=true`, request, {
      ...sent,
      cookie: tenant.cookie,
      "x-keepline-agent": "a",
    });

    expect([response.status, await response.text()]).toEqual([429, body]);
    expect(Object.fromEntries(response.headers)).toMatchObject({ ...headers, "x-request-id": "req_mock_0" });
    expect(response.headers.has("set-cookie")).toBe(false);
    expect(provider.requests).toMatchObject([{ url: `${path}?beta=true`, raw: request, headers: sent }]);
    expect(JSON.stringify(provider.requests[0].headers)).not.toMatch(
      new RegExp(`keepline|cookie|${tenant.key}`),
    );
    expect(JSON.stringify(server.logs)).not.toContain(PROVIDER_KEY);
  });

  test("leaves whole the output of a tool that is marked never to trim", async () => {
    const app = agent(api);
    await tenant.dashboard("PUT", "/api/policies", { agent: app.name, tool: "read", neverTrim: true });
    await app.read();
    await app.read(LOG, { calls: [{ name: "search" }] });
    await app.send();
    expect(seen()).toEqual([LOG, aView]);
  });

  test.each(["off", "shadow", "a shadow policy"])("changes nothing with %s", async (mode) => {
    const isPolicy = mode === "a shadow policy";
    const app = agent(api, { headers: isPolicy ? {} : { "x-keepline-mode": mode } });
    if (isPolicy) await tenant.dashboard("PUT", "/api/policies", { agent: app.name, shadow: true });
    await app.read();
    await app.read("ok");
    await app.send();

    expect(provider.requests.at(-1)).toMatchObject({
      toolNames: ["read"],
      results: [{ text: LOG }, { text: "ok" }],
    });
    const { shadow, tokensSaved, requests } = await gateway.figures(app.name);
    expect({ tokensSaved, requests, wouldSave: shadow.tokensSaved > 0 }).toEqual({
      tokensSaved: 0,
      requests: 3,
      wouldSave: mode !== "off",
    });
  });

  test.each([false, true])(
    "stops the provider's call when the client hangs up, streamed: %s",
    async (stream) => {
      const app = agent(api);
      const controller = new AbortController();
      app.to.signal = controller.signal;
      provider.script(() => {
        if (!stream) controller.abort();
        return { text: "This takes long.", hold: new Promise(() => {}) };
      });
      await expect(app.send(stream ? () => controller.abort() : undefined)).rejects.toThrow(/abort/i);
      await expect.poll(() => provider.requests[0].aborted, { timeout: 10_000 }).toBe(true);
    },
  );

  test("passes on an error in mid-stream", async () => {
    provider.script({ text: "Half a rep", streamError: "Overloaded" });
    await expect(agent(api, { stream: true }).send()).rejects.toThrow("Overloaded");
  });

  test("relays a stream without hidden turns event for event", async () => {
    const body = JSON.stringify({
      model: "m",
      stream: true,
      tools: [tool("read")],
      [field]: [{ role: "user", content: "Hi" }],
    });
    const turn = callRead({ thinking: "Hm.", calls: [{ name: "read", id: "call_1" }] });
    provider.script(turn, turn);
    const direct = await fetch(provider.anthropicUrl + path, { method: "POST", body });
    const comparable = async (response) => (await response.text()).replace(/[0-9a-f]{24,}|tokens":\d+/g, "");
    expect(await comparable(await post(path, body))).toBe(await comparable(direct));
  });

  test("refuses bad requests in the provider's own shape", async () => {
    const refusal = async (...request) => {
      const response = await post(path, ...request);
      const body = await response.json();
      expect(body.type).toBe(api === "anthropic" ? "error" : undefined);
      return `${response.status} ${body.error.message}`;
    };
    expect(await refusal("{")).toMatch(/^400 .*JSON/);
    expect(await refusal("{}", { "x-keepline-key": "" })).toMatch(/^401 .*X-Keepline-Key/);
    expect(await refusal("{}", { "x-keepline-mode": "loud" })).toMatch(/^400 .*x-keepline-mode/);
    expect(await refusal("{}", { "x-keepline-upstream": local.openaiUrl })).toMatch(
      /^400 .*KEEPLINE_UPSTREAMS/,
    );
    expect(await refusal("{}", { authorization: `Bearer ${tenant.key}` })).toMatch(/^400 .*authorization/);
    expect(await refusal(gzipSync(Buffer.alloc(33 * 2 ** 20, " ")), { "content-encoding": "gzip" })).toMatch(
      /^413 .*32 MB/,
    );
    expect(provider.requests).toEqual([]);
  });
});

test("records the usage of a Chat stream whose client did not ask for it", async () => {
  const app = agent("openai-chat", { stream: true, fields: { stream_options: undefined } });
  expect((await app.send()).response.usage).toBeUndefined();
  expect((await gateway.figures(app.name)).billUsd).toBeGreaterThan(0);
});

test.each([
  [
    "anthropic",
    (call) => Object.assign(call.content[1], { caller: { type: "code_execution_20260120" } }),
    {},
  ],
  ["openai-responses", (call) => Object.assign(call, { caller: { type: "program", caller_id: "c" } }), {}],
  [
    "openai-responses",
    () => {},
    { tools: [{ ...SPEAKERS["openai-responses"].tool("read"), output_schema: { type: "object" } }] },
  ],
  ["openai-responses", () => {}, { background: true }],
  ["openai-chat", () => {}, { n: 2 }],
  ["openai-chat", () => {}, { tool_choice: "none" }],
  ["openai-chat", () => {}, { tool_choice: allowing("read") }],
  ["openai-responses", () => {}, { tool_choice: { type: "function", name: "read" } }],
  ["anthropic", () => {}, { tool_choice: { type: "none" } }],
])(
  "leaves whole what code reads, or where expand could not be answered (%#)",
  async (api, editCall, fields) => {
    const app = agent(api, { fields });
    await app.read();
    editCall(app.history.at(-2));
    await app.send();
    expect(seen()).toEqual([LOG]);
  },
);

test.each([
  ["anthropic", { type: "any" }],
  ["openai-responses", "required"],
  ["openai-chat", allowing("expand")],
])("shrinks where tool_choice lets the model expand (%s)", async (api, tool_choice) => {
  const app = agent(api, { fields: { tool_choice } });
  await app.read();
  await app.send();
  expect(seen()).toEqual([aView]);
});

test("holds a view to the budget in its header", async () => {
  const app = agent("openai-chat", { headers: { "x-keepline-budget": "120" } });
  await app.read();
  await app.send();
  expect((await gateway.figures(app.name)).tokensAfter).toBeLessThanOrEqual(120);
});

test("sends a request to the upstream that it names", async () => {
  await agent("openai-chat", { headers: { "x-keepline-upstream": "local" } }).send();
  expect([local.requests.length, provider.requests.length]).toEqual([1, 0]);
});

test("answers 502 when the provider is away, and follows no redirect", async () => {
  provider.script({
    error: { status: 307, body: "", headers: { location: `${local.openaiUrl}/chat/completions` } },
  });
  const before = local.requests.length;
  await expect(agent("openai-chat").send()).rejects.toMatchObject({ status: 502, code: "upstream_failed" });
  expect(local.requests).toHaveLength(before);
});

test("reads a reply that the provider compressed, and gives 502 for one that is cut short", async () => {
  const zipped = gzipSync(
    JSON.stringify({ choices: [{ message: { role: "assistant", content: "Zipped." } }] }),
  );
  const reply = (body) => ({ error: { status: 200, body, headers: { "content-encoding": "gzip" } } });
  provider.script(reply(zipped), reply(zipped.subarray(0, 20)));
  expect((await agent("openai-chat").send()).text).toBe("Zipped.");
  await expect(agent("openai-chat").send()).rejects.toMatchObject({ status: 502 });
});

test("lists each vendor's models", async () => {
  const { to } = agent("anthropic");
  for (const client of [anthropicClient(to), openaiClient(to)])
    expect((await client.models.list()).data).toEqual([{ id: "mock-model" }]);
  expect(provider.sideRequests.map(({ url }) => url)).toEqual(["/v1/models", "/v1/models"]);
});

test("counts the tokens of a history as the model sees it, free of charge", async () => {
  const app = agent("anthropic");
  await app.read();
  const { inputTokens } = await app.send();
  const counted = await anthropicClient(app.to).messages.countTokens({
    model: "m",
    messages: app.history.slice(0, -1),
    ...app.fields,
  });
  expect(counted.input_tokens).toBe(inputTokens);
  expect(await gateway.figures(app.name)).toMatchObject({ calls: 1, requests: 2 });
});

test("refuses a workspace that stores no text, and says why", async () => {
  const guarded = await server.signUp();
  await guarded.dashboard("PATCH", "/api/workspace", { storeText: false });
  await expect(agent("anthropic", { key: guarded.key }).send()).rejects.toThrow("stores no text");
});

test("reads a scope in UTF-8 or Latin-1 as the text under which it is deleted", async () => {
  for (const encoding of ["utf8", "latin1"]) {
    const app = agent("openai-chat", {
      headers: { "x-keepline-scope": Buffer.from("café", encoding).toString("latin1") },
    });
    await app.read();
    await app.send();
    const request = { ref: /kl_\d+/.exec(seen()[0])[0], scope: "café" };
    expect((await tenant.api("POST", "/v1/expand", request)).status).toBe(200);
  }
});

test("refuses a history with more parts than any context holds", async () => {
  const messages = Array.from({ length: 30_001 }, () => ({ role: "user", content: "Hi" }));
  expect((await post("/v1/messages", JSON.stringify({ messages }))).status).toBe(413);
});

test("knows the tool behind a shadowed result whose call the provider holds", async () => {
  const app = agent("openai-responses", { headers: { "x-keepline-mode": "shadow" } });
  await app.read();
  app.history = app.history.slice(-1);
  app.fields.previous_response_id = app.heard.response.id;
  await app.send();

  expect(provider.requests.at(-1)).toMatchObject({ toolNames: ["read"], results: [{ text: LOG }] });
  const { calls } = (await tenant.dashboard("GET", `/api/calls?agent=${app.name}`)).body;
  expect(calls).toMatchObject([{ tool: "read", reason: "shadow" }]);
});
