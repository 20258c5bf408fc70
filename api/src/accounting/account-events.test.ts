import type { ReportEvent, ResultEvent } from "@keepline/core/protocol";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { expand, MODEL, request, trim, whole } from "../ledger/testing/reports.ts";
import { fromReport, fromServedCall } from "../ledger/to-events.ts";
import { listRates } from "../prices/list-rates.ts";
import { accountEvents } from "./account-events.ts";
import { postAccount } from "./postings.ts";
import { toFigures } from "./to-figures.ts";

const served = (result: ResultEvent, fields = {}) =>
  fromServedCall("ws", {
    keyId: "key",
    scorer: "fast",
    latencyMs: 5,
    chargedTokens: result.tokensBefore,
    ...result,
    ...fields,
  });

function figures(...events: (ReportEvent | ReturnType<typeof served>)[]) {
  const recorded = events.map((event) =>
    event.type === "call" ? event : fromReport("ws", "key", event, event.at),
  );
  const postings = postAccount(accountEvents(recorded));
  const parts = postings.map(({ line, counts }) => ({
    model: line.model,
    isShadow: line.reason === "shadow",
    counts,
  }));
  return toFigures(parts, listRates);
}

describe("a saving", () => {
  test("is one cache write, and a cache read for each later request", () => {
    // 7,000 × (1.25 + 2 × 0.1)
    expect(figures(request(0), trim(1), request(2), request(3), request(4))).toMatchObject({
      netUsd: 0.01015,
      tokensSaved: 7000,
      netTokens: 21_000,
      estimated: false,
    });
  });

  test("is an estimate of one send as input where no request follows", () => {
    expect(figures(request(0), trim(1))).toMatchObject({ netUsd: 0.007, netTokens: 7000, estimated: true });
  });

  test("grows only with requests of its own conversation and scope", () => {
    const others = [request(3, { conversationId: "other" }), request(3, { scope: "someone" })];
    expect(figures(trim(1), request(2), ...others).savedUsd).toBe(0.00875);
  });

  test("counts from the client's own limit", () => {
    const log = trim(1, { tokensBefore: 14_000_000, clientLimitTokens: 10_000 });
    expect(figures(log, request(2), request(3))).toMatchObject({ tokensSaved: 9000, netTokens: 18_000 });
    expect(figures({ ...log, tokensAfter: 12_000 }).tokensSaved).toBe(0);
  });

  test("stops growing once the history is rewritten", () => {
    const requests = [request(2), request(3), request(4, { cacheBreak: "compaction" }), request(5)];
    expect(figures(trim(1), ...requests)).toMatchObject({ netTokens: 14_000, cacheBreaks: 1 });
  });

  test("takes its model from the request that carried it, if it named none", () => {
    expect(figures(trim(1, { model: undefined }), request(2)).savedUsd).toBe(0.00875);
  });

  test("is tokens and no dollars for an unknown model", () => {
    const unknown = trim(1, { model: "house-model" });
    expect(figures(unknown)).toMatchObject({
      netUsd: null,
      missUsd: null,
      netTokens: 7000,
      unpricedTokens: 7000,
    });
    expect(figures(unknown, trim(1, { conversationId: "other" }))).toMatchObject({
      netUsd: 0.007,
      tokensSaved: 14_000,
    });
  });

  test("is an estimate where the client guessed a size or left out its definitions", () => {
    expect(figures(trim(1, { estimated: true }), request(2)).estimated).toBe(true);
    expect(figures(trim(1), request(2, { definitionTokens: undefined })).estimated).toBe(true);
    expect(figures(whole(1, { estimated: true })).estimated).toBe(false);
  });

  test("pays for the added tool definitions, also where nothing was cut", () => {
    const requests = [0, 1, 2].map((second) => request(second, { definitionTokens: 100 }));
    // 100 × (1.25 + 2 × 0.1)
    expect(figures(...requests)).toMatchObject({ definitionUsd: 0.000145, netUsd: -0.000145 });
    const alone = requests.map((event) => ({ ...event, conversationId: undefined }));
    expect(figures(...alone)).toMatchObject({ definitionUsd: 0.0003, estimated: true });
  });

  test("is a share of what the bill would have been", () => {
    const { billUsd, shareOfBill } = figures(
      request(0),
      trim(1),
      request(2),
      trim(9, { conversationId: "unreported" }),
    );
    expect(billUsd).toBe(0.003);
    expect(shareOfBill).toBeCloseTo(0.00875 / (0.003 + 0.00875));
    expect(figures(request(0, { usage: undefined }), trim(1), request(2)).shareOfBill).toBeNull();
  });

  test("in shadow mode stays apart", () => {
    const shadow = served(whole(1, { reason: "shadow" }), { shadowTokens: 1000 });
    expect(figures(shadow, request(2))).toMatchObject({
      calls: 1,
      netUsd: 0,
      tokensSaved: 0,
      shareOfBill: 0,
      shadow: { calls: 1, tokensSaved: 7000, savedUsd: 0.00875 },
    });
  });
});

describe("a miss", () => {
  const cut = trim(1, { ref: "kl_1" });

  test("that reads all of the original back is a loss", () => {
    // 7,000 saved; 8,000 expanded, and a request that reads the 1,000 of the view.
    expect(figures(cut, expand(2, { ref: "kl_1", tokens: 8000 }))).toMatchObject({
      netUsd: -0.0011,
      expandRate: 1,
    });
  });

  test("costs its text on each later request, and the request that asked", () => {
    const miss = expand(3, { ref: "kl_1", conversationId: undefined, model: undefined });
    // 500 × (1.25 + 0.1) + 10,000 × 0.1 + 100 × 5
    expect(figures(cut, request(2), miss, request(4), request(5))).toMatchObject({
      missUsd: 0.002175,
      estimated: false,
    });
  });

  test("shares its request with the others that the same reply made", () => {
    const misses = [expand(3, { ref: "kl_1" }), expand(3, { ref: "kl_1" })];
    // 2 × 500 × 1.25 + 10,000 × 0.1 + 100 × 5
    expect(figures(cut, request(2), ...misses, request(4))).toMatchObject({
      missUsd: 0.00275,
      expands: 2,
      missedCalls: 1,
    });
  });

  test("prices the size of request that the client states", () => {
    expect(figures(cut, expand(2, { ref: "kl_1", contextTokens: 50_000 })).missUsd).toBe(0.0055);
  });

  test.each([{ repeatOf: "kl_1" }, {}])("can be a repeated call (%o)", (fields) => {
    const repeat = whole(2, { reason: "repeated_call", ...fields });
    expect(figures(cut, repeat)).toMatchObject({
      netUsd: -0.0011,
      calls: 2,
      repeats: 1,
      expands: 0,
      missedCalls: 1,
    });
  });

  test("that is a repeat, cut again, saves nothing a second time", () => {
    const repeat = trim(2, { reason: "repeated_call", repeatOf: "kl_1", tokensAfter: 3000 });
    expect(figures(cut, repeat)).toMatchObject({ savedUsd: 0.007, missUsd: 0.0031 });
  });

  test("costs even where its call is unknown", () => {
    expect(figures(expand(2, { ref: "kl_2", model: MODEL }))).toMatchObject({ netUsd: -0.0005, expands: 1 });
  });
});

test("the net saving is what the conversation would have cost without Keepline, less what it did", () => {
  /** Each request writes what is new to the cache, and reads the rest. */
  const bill = (sizes: number[], replies: number) =>
    sizes.reduce(
      (sum, size, index) => sum + 1.25 * (size - (sizes[index - 1] ?? 0)) + 0.1 * (sizes[index - 1] ?? 0),
      500 * replies,
    );
  // What each reply expands, if anything. The last one answers.
  const replies = fc
    .array(fc.option(fc.integer({ min: 1, max: 8000 }), { freq: 2 }))
    .map((some) => [...some, null]);
  const property = fc.property(replies, (expands) => {
    const events: ReportEvent[] = [trim(0, { ref: "kl_1" })];
    const sizes = [1000];
    for (const [index, tokens] of expands.entries()) {
      const usage = { inputTokens: 0, cacheReadTokens: sizes[index], cacheWriteTokens: 0, outputTokens: 100 };
      events.push(request(2 * index + 1, { usage }));
      if (tokens) events.push(expand(2 * index + 2, { ref: "kl_1", tokens }));
      sizes.push(sizes[index] + (tokens ?? 0));
    }
    const needed = expands.filter((tokens) => !tokens).map(() => 8000);
    const saving = bill(needed, needed.length) - bill(sizes.slice(0, -1), expands.length);
    expect(figures(...events).netUsd * 1e6).toBeCloseTo(saving, 2);
  });
  fc.assert(property, { seed: 1 });
});

test("the manual's example adds up", () => {
  const usage = { inputTokens: 0, cacheReadTokens: 11_000, cacheWriteTokens: 1000, outputTokens: 100 };
  const requests = [0, 2, 4, 5, 6, 7].map((second) => request(second, { usage, definitionTokens: 90 }));
  const events = [trim(1, { ref: "kl_1" }), expand(3, { ref: "kl_1", tokens: 600 }), ...requests];
  expect(figures(...events.map((event) => ({ ...event, model: "claude-sonnet-4-5" })))).toMatchObject({
    savedUsd: 0.03255,
    missUsd: 0.00789,
    definitionUsd: 0.0004725,
    netUsd: 0.0241875,
  });
});

describe("a call that is served and reported", () => {
  const call = trim(1, { callId: "call_0", ref: "kl_1" });
  const server = served(call, { replayKey: "first" });

  test.each([{}, { ref: undefined }])("counts once (%o)", (fields) => {
    expect(figures(server, { ...call, ...fields })).toMatchObject({
      calls: 1,
      tokensSaved: 7000,
      chargedTokens: 8000,
    });
  });

  test.each([
    { replayKey: "first" },
    { callId: "call_0" },
    { callId: "call_0", estimated: true, tokensBefore: 7500, tokensAfter: 7500 },
  ])("loses its saving to a fallback (%o)", (fields) => {
    const fallback = whole(0, { reason: "api_unavailable", ...fields });
    expect(figures(server, fallback, request(2))).toMatchObject({ calls: 1, netUsd: 0, chargedTokens: 8000 });
  });

  test("counts once when two replicas report the fallback", () => {
    const fallback = () => whole(2, { reason: "api_unavailable", replayKey: "first" });
    expect(figures(server, fallback(), fallback()).calls).toBe(1);
    expect(figures(fallback(), fallback()).calls).toBe(1);
  });

  test("is not confused with another result under the same call id", () => {
    const other = whole(5, { callId: "call_0", tokensBefore: 20, tokensAfter: 20 });
    const otherFallback = whole(6, { callId: "call_0", reason: "api_unavailable", replayKey: "second" });
    expect(figures(server, other, { ...other, id: "again" }, otherFallback)).toMatchObject({
      calls: 4,
      tokensSaved: 7000,
    });
  });
});
