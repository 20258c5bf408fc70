import { countTokens } from "@keepline/core";
import { Keepline } from "@keepline/sdk/local";
import { FAILURE } from "@keepline/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { LOG, orders } from "../testing/outputs.ts";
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
  const result = { content: say(LOG), structuredContent: { exitCode: 2 } };
  const { content } = await shrinkResult(result, shrinker({ intent: "why did the build fail?" }));
  expect(content[0].text).toMatch(/^\[Keepline view/);
  expect(content[0].text).toContain(FAILURE);
});

test.each([
  [200, 600],
  [600, 200],
])("the smaller of the user's budget (%i) and a text's own (%i) holds", async (budget, own) => {
  const view = await shrinker({ intent: "which requests were about an order?", budget })(LOG, {
    budget: own,
  });
  expect(countTokens(view)).toBeLessThanOrEqual(200);
});

test("a result's texts share the client's limit, and a short one is not squeezed by a long one", async () => {
  const texts = fc.array(
    fc.integer({ min: 1, max: 40_000 }).map((tokens) => "word".repeat(tokens)),
    { minLength: 1, maxLength: 7 },
  );
  const property = fc.asyncProperty(texts, async (texts) => {
    const shown = [];
    const note = async (text, { clientLimitTokens }) => {
      shown.push(Math.min(text.length / 4, clientLimitTokens));
      return text;
    };
    await shrinkResult({ content: texts.flatMap(say) }, note, { limitTokens: 25_000 });
    const sum = shown.reduce((a, b) => a + b);
    expect(sum).toBeLessThanOrEqual(25_000);
    expect(sum).toBeGreaterThan(Math.min(25_000, texts.join("").length / 4) - texts.length);
    expect(Math.min(...shown)).toBeGreaterThanOrEqual(
      Math.min(3571, ...texts.map(({ length }) => length / 4)),
    );
  });
  await fc.assert(property, { seed: 1 });
});
