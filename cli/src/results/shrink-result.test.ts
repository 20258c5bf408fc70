import { countTokens } from "@keepline/core";
import { Keepline } from "@keepline/sdk/local";
import { expect, test } from "vitest";
import { FAILURE, failedBuildLog, orders } from "../testing/outputs.ts";
import { shrinkResult } from "./shrink-result.ts";
import { textShrinker } from "./text-shrinker.ts";

const shrinker = (call) => textShrinker(new Keepline(), call, () => false);
const say = (text) => [{ type: "text", text }];

test.each(["Found 1000 orders.", "The orders are listed below, oldest first. ".repeat(6)])(
  "records keep what the intent asks for beside a summary (%#)",
  async (summary) => {
    const shrink = shrinker({ intent: "the order of Zanzibar Spice Traders" });
    const alone = await shrinkResult({ content: [], structuredContent: { orders } }, shrink);
    const beside = await shrinkResult({ content: say(summary), structuredContent: { orders } }, shrink);
    const shown = ({ structuredContent }) => JSON.stringify(structuredContent).replace(/kl_\d+/g, "ref");
    expect(shown(beside)).toContain("Zanzibar Spice Traders");
    expect(shown(beside)).toBe(shown(alone));
  },
);

test("a text keeps what the intent asks for beside a structured form that says something else", async () => {
  const result = { content: say(failedBuildLog), structuredContent: { exitCode: 2 } };
  const { content } = await shrinkResult(result, shrinker({ intent: "why did the build fail?" }));
  expect(content[0].text).toMatch(/^\[Keepline view/);
  expect(content[0].text).toContain(FAILURE);
});

test.each([
  [200, 600],
  [600, 200],
])("the smaller of the user's budget (%i) and a text's own (%i) holds", async (budget, own) => {
  const view = await shrinker({ intent: "which packages were fetched?", budget })(failedBuildLog, {
    budget: own,
  });
  expect(countTokens(view)).toBeLessThanOrEqual(200);
});
