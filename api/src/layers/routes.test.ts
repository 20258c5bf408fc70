import { countTokens } from "@keepline/core";
import { compressContract, conversationContract, drillDownContract } from "@keepline/core/contracts";
import { sampleOutput } from "@keepline/testing";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { sweep } from "../storage/sweep.ts";
import { outcomeOf, readAllPages, startTestServer, type Tenant, usedTokens } from "../testing/index.ts";

const server = await startTestServer();
const tenant = await server.signUp();
afterEach(() => vi.useRealTimers());
afterAll(() => server.close());

const FACT = "Northwind Freight charged $48,200 on 14 March 2031.";
const text = `${sampleOutput("prose", 6000)}\n\n## Costs\n\n${FACT}\n`;
const COSTS = `## Costs\n\n${FACT}`;

const compress = (body = {}, headers = {}, { api } = tenant) =>
  api("POST", "/v1/compress", { text, ...body }, headers);
const drill = ({ api }: Tenant, body: object) => api("POST", "/v1/drill-down", { section: "s0", ...body });
const say = ({ api }: Tenant, content: string, body = {}, headers = {}) =>
  api(
    "POST",
    "/v1/conversation",
    { conversation_id: "c/1", message: { role: "user", content }, ...body },
    headers,
  );

test("gives three layers and sections, and charges the text once", async () => {
  const own = await server.signUp();
  const { body, headers } = await compress(
    { layer: 1, l1_ratio: 0.2, l2_max_sentences: 2, sections: true },
    {},
    own,
  );
  compressContract.reply.parse(body);
  expect(body.layers[0]).toBe(text);
  expect(body.content).toBe(body.layers[1]);
  expect(body.tokens[1]).toBeLessThanOrEqual(countTokens(text) * 0.2);
  expect(body.layers[2].split("\n")).toHaveLength(2);
  expect(body.entities).toContain("$48,200");
  expect(headers.get("x-cctx-encoding")).toBe("facts");
  expect(headers.get("x-cctx-drill-down")).toBe("true");

  const { ref, sections, parts } = body;
  expect(sections.at(-1).text).toBe(COSTS);
  for (const section of [
    sections.at(-1).id,
    sections.length - 1,
    parts.find(({ start }) => start >= text.indexOf(FACT)),
  ]) {
    const drilled = drillDownContract.reply.parse((await drill(own, { ref, section })).body);
    expect(drilled).toMatchObject({ text: COSTS, layer: 0, layers: { 0: COSTS } });
  }
  expect((await drill(own, { ref, section: sections.length - 1, layer: 2 })).body.text).toBe(FACT);
  expect(outcomeOf(await drill(own, { ref, section: "s999" }))).toBe("404 not_found");
  expect(await readAllPages(own.api, { ref })).toBe(text);
  expect(await usedTokens(own)).toBe(countTokens(text));
});

test.each([
  [{}, { "x-cctx-accept": "facts,summary" }, "facts", ["1", "2"]],
  [{}, { "x-cctx-accept": "Summary, raw" }, "summary", ["0", "2"]],
  [{ layer: 2 }, { "x-cctx-accept": "facts,summary" }, "summary", ["1", "2"]],
  [{}, { "x-cctx-accept": "raw,facts,summary", "x-cctx-token-budget": "150" }, "summary", ["2"]],
  [{}, { "x-cctx-accept": "facts", "x-cctx-token-budget": "150" }, "facts", ["1"]],
  [{ layer: 0 }, { "x-cctx-token-budget": "800" }, "facts", ["1", "2"]],
])("negotiates %o with %o", async (request, headers, encoding, layers) => {
  const reply = await compress(request, headers);
  expect(reply.headers.get("x-cctx-encoding")).toBe(encoding);
  expect(Object.keys(reply.body.layers)).toEqual(layers);
  expect(countTokens(reply.body.content)).toBeLessThanOrEqual(Number(headers["x-cctx-token-budget"] ?? 1000));
  expect("text" in reply.body.sections[0]).toBe(layers.includes("0"));
});

test("answers in the hand-off format, with the sections that were asked for", async () => {
  const { body, headers } = await compress(
    {},
    { accept: "application/vnd.cctx+json", "x-cctx-drill-down": "s1" },
  );
  expect(headers.get("content-type")).toBe("application/vnd.cctx+json");
  const reply = compressContract.reply.parse(JSON.parse(body));
  expect(JSON.parse(body)).toMatchObject({
    tokens: countTokens(reply.content),
    raw_tokens: countTokens(text),
    drill_down_available: true,
  });
  expect(reply.layers).toEqual({ 1: reply.content });
  const [{ id, start, end, text: opened }] = reply.expanded_sections;
  expect([id, opened]).toEqual(["s1", text.slice(start, end)]);
  expect((await compress({}, { "x-cctx-drill-down": "false" })).body).not.toHaveProperty("ref");
});

test.each([
  [{ text: " \n" }, {}, "400 invalid_request"],
  [{ text: "a".repeat(1_000_001) }, {}, "400 invalid_request"],
  [{ layer: 3 }, {}, "400 invalid_request"],
  [{ l1_ratio: 0 }, {}, "400 invalid_request"],
  [{}, { "x-cctx-accept": "gzip" }, "400 invalid_request"],
  [{}, { "x-cctx-token-budget": "many" }, "400 invalid_request"],
  [{}, { "x-cctx-accept": "raw", "x-cctx-token-budget": "10" }, "406 not_acceptable"],
])("refuses a bad request and charges nothing, case %#", async (body, headers, outcome) => {
  const before = await usedTokens(tenant);
  expect(outcomeOf(await compress(body, headers))).toBe(outcome);
  expect(await usedTokens(tenant)).toBe(before);
});

test("opens nothing across workspaces or scopes", async () => {
  const other = await server.signUp();
  const { ref } = (await compress({ scope: "a" })).body;
  expect((await drill(tenant, { ref, scope: "a" })).status).toBe(200);
  for (const [caller, scope] of [
    [tenant, undefined],
    [tenant, "b"],
    [other, "a"],
  ] as const) {
    expect(outcomeOf(await drill(caller, { ref, scope }))).toBe("404 ref_not_found");
  }
  await say(tenant, "Secret.", { scope: "a" });
  expect((await say(tenant, "Hi.", { scope: "b" })).body.context).toBe("user: Hi.");
  expect((await say(other, "Hi.", { scope: "a" })).body.context).toBe("user: Hi.");
});

test("grows a conversation across a restart, charging each message once", async () => {
  const own = await server.signUp();
  const messages = [`\0${text}`, "Thanks.", "And the lease?"];
  const options = { keep_recent: 1, compress_threshold: 500 };
  expect((await say(own, messages[0], options)).body.action).toBe("appended");
  await server.restart();
  expect((await say(own, messages[1], options)).body.action).toBe("compressed");
  await say(own, messages[2], options);
  const reply = conversationContract.reply.parse((await say(own, messages[2], options)).body);

  const total = messages.reduce((sum, message) => sum + countTokens(message), 0);
  expect(reply).toMatchObject({ action: "duplicate", total_raw_tokens: total, stats: { messages: 3 } });
  expect(await usedTokens(own)).toBe(total);
  expect(reply.context.endsWith(`${FACT}\nuser: Thanks.\nuser: And the lease?`)).toBe(true);
  expect(reply.compression_ratio).toBeGreaterThan(3);
  const part = reply.parts.at(-3);
  expect((await drill(own, { ref: part.ref, section: part })).body.text).toBe(COSTS);
});

test("loses none of the messages that arrive at once", async () => {
  const own = await server.signUp();
  const notes = ["One.", "Two.", "Three.", "Four.", "Five."];
  await Promise.all(notes.map((note) => say(own, note)));
  const { context, total_raw_tokens } = (await say(own, "End.")).body;
  expect(context.split("\n").sort()).toEqual([...notes, "End."].map((note) => `user: ${note}`).sort());
  expect(await usedTokens(own)).toBe(total_raw_tokens);
});

test("charges a message once when its retries race it", async () => {
  const own = await server.signUp();
  const replies = await Promise.all([1, 2, 3].map(() => say(own, "Is the lease signed?")));
  expect(replies.map(({ body }) => body.stats.messages)).toEqual([1, 1, 1]);
  expect(await usedTokens(own)).toBe(replies[0].body.total_raw_tokens);
});

test("stops at the quota, but still drills down", async () => {
  const own = await server.signUp();
  const { key } = (
    await own.dashboard("POST", "/api/keys", { name: "small", monthlyTokens: countTokens(text) })
  ).body;
  const headers = { authorization: `Bearer ${key}` };
  const { ref } = (await compress({}, headers, own)).body;
  expect(outcomeOf(await compress({}, headers, own))).toBe("429 quota_exceeded");
  expect(outcomeOf(await say(own, "Refused.", {}, headers))).toBe("429 quota_exceeded");
  expect((await own.api("POST", "/v1/drill-down", { ref, section: 0 }, headers)).status).toBe(200);
  expect((await say(own, "Hi.")).body.context).toBe("user: Hi.");
});

test("stores nothing for a workspace that stores no text", async () => {
  const own = await server.signUp();
  await say(own, FACT);
  const exported = async () => (await own.dashboard("GET", "/api/workspace/export")).body;
  expect(await exported()).toMatch(/layered_conversations.*Northwind/);
  await own.dashboard("PATCH", "/api/workspace", { storeText: false });

  await expect
    .poll(async () => (await compress({}, {}, own)).body.metadata.drill_down_available, { timeout: 10_000 })
    .toBe(false);
  expect(outcomeOf(await say(own, FACT))).toBe("403 text_not_stored");
  expect(await exported()).not.toContain("Northwind");
});

test.each([
  ["its scope is deleted", ({ api }: Tenant) => api("DELETE", "/v1/scopes/a")],
  [
    "the retention has passed",
    () => {
      vi.setSystemTime(Date.now() + 31 * 24 * 60 * 60_000);
      return sweep(server.services);
    },
  ],
])("forgets texts and conversations when %s", async (_, forget) => {
  const own = await server.signUp();
  const { ref } = (await compress({ scope: "a" }, {}, own)).body;
  await say(own, FACT, { scope: "a" });
  await forget(own);
  expect(outcomeOf(await drill(own, { ref, scope: "a" }))).toBe("410 ref_expired");
  expect((await say(own, "Hi.", { scope: "a" })).body.context).toBe("user: Hi.");
});
