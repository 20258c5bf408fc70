import { expect, test } from "vitest";
import { listRates } from "./list-rates.ts";

test.each([
  "claude-sonnet-4-5",
  "claude-sonnet-4-5-20250929",
  "anthropic/claude-sonnet-4-5",
  "anthropic/claude-sonnet-4.5",
  "anthropic:claude-sonnet-4-5",
  "global.anthropic.claude-sonnet-4-5-20250929-v1:0",
])("finds the cache prices of %s", (model) => {
  expect(listRates(model)).toEqual({ input: 3, cacheWrite: 3.75, cacheRead: 0.3, output: 15 });
});

test("charges a cache write as input where the provider takes no fee for it", () => {
  expect(listRates("openai/gpt-4o")).toEqual({ input: 2.5, cacheWrite: 2.5, cacheRead: 1.25, output: 10 });
});

test.each(["", "house-model", "acme/house-model", "house.model", "constructor"])(
  "has no price for %j",
  (model) => {
    expect(listRates(model)).toBeNull();
  },
);
