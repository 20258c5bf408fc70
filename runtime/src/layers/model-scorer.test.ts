import { countTokens } from "@keepline/core";
import { expect, test, vi } from "vitest";
import { memoryStore } from "../stores/index.ts";
import { compress, modelScorer } from "./index.ts";
import { SAMPLE_REPORT } from "./testing/sample-report.ts";

const price = { input: 1, output: 4 };
const likesWeather = async ({ input }) =>
  input.replace(/^(\d+): (.*)$/gm, (_, n, text) => `${n}: ${/weather.*before/.test(text) ? 9 : 1}`);

test("ranks by the model's marks, and pays once for the same sentences", async () => {
  const cache = memoryStore();
  const ask = vi.fn(likesWeather);
  const summaryBy = async (scorer) =>
    (await compress(SAMPLE_REPORT, { scorer, summarySentences: 1 })).layers[2].text;
  expect(await summaryBy(modelScorer({ ask, model: "a", price, maxSpend: 1, cache }))).toMatch(
    /weather.*before/,
  );
  expect(ask).toHaveBeenCalledTimes(2);

  const restarted = modelScorer({ ask, model: "a", price, maxSpend: 1, cache });
  expect(await summaryBy(restarted)).toMatch(/weather.*before/);
  expect(restarted.spent()).toBe(0);
  await summaryBy(modelScorer({ ask, model: "b", price, maxSpend: 1, cache }));
  expect(ask).toHaveBeenCalledTimes(4);
});

test("stays under its cap with calls in parallel, and still gives layers", async () => {
  let billed = 0;
  const ask = async (request) => {
    const reply = await likesWeather(request);
    billed += (countTokens(request.instructions) + countTokens(request.input) + 4 * countTokens(reply)) / 1e6;
    return reply;
  };
  const onError = vi.fn();
  const scorer = modelScorer({ ask, model: "a", price, maxSpend: 0.005, onError });
  const results = await Promise.all(
    [1, 2, 3, 4, 5, 6].map((n) => compress(SAMPLE_REPORT, { scorer, query: `week ${n}` })),
  );

  expect(billed).toBeGreaterThan(0);
  expect(billed).toBeLessThanOrEqual(0.005);
  expect(scorer.spent()).toBeCloseTo(billed, 9);
  expect(onError.mock.calls[0][0].message).toContain("cap of $0.005");
  for (const { layers } of results) expect(layers[2].parts).toHaveLength(3);
});

test.each([
  ["fails", () => Promise.reject(new Error("down"))],
  ["skips sentences", async () => "1: 9"],
])("uses the usual ranking, and caches nothing, when the model %s", async (_, reply) => {
  const ask = vi.fn(reply);
  const scorer = modelScorer({ ask, model: "a", price, maxSpend: 1 });
  expect((await compress(SAMPLE_REPORT, { scorer })).layers).toEqual((await compress(SAMPLE_REPORT)).layers);
  await compress(SAMPLE_REPORT, { scorer });
  expect(ask).toHaveBeenCalledTimes(4);
});

test("refuses to run without a cap", () => {
  expect(() => modelScorer({ ask: likesWeather, model: "a", price })).toThrow("`maxSpend`");
});
