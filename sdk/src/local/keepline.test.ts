import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { AWKWARD_OUTPUTS, sampleOutput } from "@keepline/testing";
import fc from "fast-check";
import { afterAll, expect, it, vi } from "vitest";
import { folderStore } from "../node/index.ts";
import { Keepline, memoryStore } from "./index.ts";

const folder = mkdtempSync(join(tmpdir(), "keepline-local-"));
afterAll(() => rmSync(folder, { recursive: true }));

const output = sampleOutput("log", 30_000);
const call = { conversationId: "chat", callId: "call_0", intent: "request=77", output };
const onError = () => {};

it("shrinks and expands with no server", async () => {
  const keepline = new Keepline();
  const view = await keepline.shrink(call);
  expect(view).toMatchObject({
    mode: "trimmed",
    scorer: "fast",
    text: expect.stringContaining("request=77 "),
  });
  expect(await keepline.expand({ ref: view.ref, pattern: "request=123 " })).toContain("request=123 ");
  expect(await keepline.expand({ ref: view.ref, scope: "other" })).toContain("unknown or has expired");
});

it.each(AWKWARD_OUTPUTS)("is right about $name", async ({ output, intent, budget, shows }) => {
  const keepline = new Keepline();
  const { text, ref } = await keepline.shrink({ output, intent, budget });
  expect(text).toMatch(shows);
  expect(ref ? await keepline.original({ ref }) : text).toBe(output);
});

it("gives processes that race on one folder the same view", async () => {
  const views = await Promise.all(
    ["a", "b", "c"].map((intent) => new Keepline({ store: `file://${folder}` }).shrink({ ...call, intent })),
  );
  expect(views[0].mode).toBe("trimmed");
  expect(new Set(views.map(({ text }) => text)).size).toBe(1);
});

it("tells the model to run the tool again once a reference has expired", async () => {
  const keepline = new Keepline({ store: folderStore(join(folder, "expiring"), { ttlMs: 3_600_000 }) });
  const { ref } = await keepline.shrink(call);
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 7_200_000 });
  expect(await keepline.expand({ ref }).finally(() => vi.useRealTimers())).toMatch(
    /expired.*Run the tool again/,
  );
});

it("stores an original again when it replays a view that outlived it", async () => {
  const store = memoryStore();
  const put = vi.spyOn(store, "put");
  const { ref } = await new Keepline({ store }).shrink(call);
  await store.delete(put.mock.calls[0][0]);

  const keepline = new Keepline({ store });
  expect((await keepline.shrink(call)).ref).toBe(ref);
  await vi.waitFor(async () => expect(await keepline.expand({ ref })).toContain("request=0 "));
});

it("does not replay a view whose write landed after the deadline", async () => {
  await new Keepline().shrink(call);
  const store = memoryStore();
  let land: () => void;
  const landing = new Promise((resolve) => (land = resolve));
  const slow = { ...store, putIfAbsent: (key, value) => landing.then(() => store.putIfAbsent(key, value)) };
  expect((await new Keepline({ store: slow, timeoutMs: 1000, onError }).shrink(call)).text).toBe(output);
  land();
  await vi.waitFor(async () => expect((await new Keepline({ store }).replay(call))?.text).toBe(output));
});

it("loads the engine only for a large result, and passes it whole if that fails", async () => {
  const engine = vi.fn(() => Promise.reject(new Error("no models")));
  const keepline = new Keepline({ engine, onError });
  await keepline.shrink({ output: "small" });
  expect(engine).not.toHaveBeenCalled();
  expect(await keepline.shrink(call)).toMatchObject({ text: output, reason: "engine_failed" });
});

it("holds a short text of many tokens to its budget", async () => {
  const short = Array.from({ length: 30 }, (_, n) => `${n}𓀀𓀁𓀂`).join("\n");
  const view = await new Keepline().shrink({ output: short, budget: 300 });
  expect(short.length).toBeLessThan(300);
  expect(view.mode).toBe("trimmed");
});

it.each([
  [undefined, ""],
  [null, "null"],
  [Buffer.from("退款"), "退款"],
  [new TextEncoder().encode("ok").buffer, "ok"],
  [{ status: 0, stdout: Buffer.from("ok") }, '{"status":0,"stdout":"ok"}'],
  [new Error("broken"), "broken"],
  [{ cause: new Error("broken") }, '{"cause":{"name":"Error","message":"broken"}}'],
  [
    { id: 9007199254740993n, tags: new Set(["a"]), owners: new Map([["a", 1]]) },
    '{"id":"9007199254740993","tags":["a"],"owners":[["a",1]]}',
  ],
])("loses nothing of the output %o", async (value, text) => {
  expect((await new Keepline().shrink({ output: value })).text).toBe(text);
});

it.each([
  [output, "{ output }"],
  [{ result: output }, "{ output }"],
  [{ output: Promise.resolve(output) }, "await it"],
])("refuses input %# rather than give the model an empty result", async (input, advice) => {
  await expect(new Keepline().shrink(input)).rejects.toThrow(advice);
});

it("takes a folder's URL as text, and refuses a limit that is no number", async () => {
  await folderStore(`file://${folder}`).put("key", Uint8Array.of(1));
  expect(await folderStore(folder).get("key")).toEqual(Uint8Array.of(1));
  expect(() => folderStore(folder, { ttlMs: "7d" })).toThrow("ttlMs");
  expect(() => memoryStore({ maxBytes: "1GB" })).toThrow("maxBytes");
});

it("marks a cycle in an output, and repeats what is only shared", () => {
  const error = new Error("broken");
  const shared = new Set([1]);
  error.request = { error, shared };
  expect(JSON.parse(new Keepline().serialize({ shared, error }))).toEqual({
    shared: [1],
    error: { request: { error: "[circular]", shared: [1] }, name: "Error", message: "broken" },
  });
});

it("writes any JSON value as JSON does", () => {
  const keepline = new Keepline();
  const isJson = (value) => keepline.serialize([{}, value, value]) === JSON.stringify([{}, value, value]);
  fc.assert(fc.property(fc.jsonValue(), isJson), { seed: 1 });
});

it("takes a serializer, a predicate for whole results and a debug log", async () => {
  const entries = [];
  const keepline = new Keepline({
    serialize: (rows, { tool }) => `${tool}: ${rows.join("\n")}`,
    full: ({ args }) => args.raw,
    debug: (entry) => entries.push(entry),
  });
  const input = { ...call, tool: "query", args: { raw: true }, output: output.split("\n") };
  for (const _ of [1, 2]) expect((await keepline.shrink(input)).text).toBe(`query: ${output}`);
  expect(entries).toMatchObject([
    { tool: "query", reason: "marked_full", replayed: false },
    { reason: "marked_full", replayed: true },
  ]);
});
