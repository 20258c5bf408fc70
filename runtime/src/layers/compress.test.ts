import { countTokens } from "@keepline/core";
import { SAMPLE_FORMATS, sampleOutput } from "@keepline/testing";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { loadOriginal } from "../replay/index.ts";
import { memoryStore } from "../stores/index.ts";
import { blend, centrality, compress, drillDown, recency, role } from "./index.ts";
import { FACTS, SAMPLE_REPORT } from "./testing/sample-report.ts";

test("gives the source, its key sentences within the ratio, and three sentences", async () => {
  const {
    layers: [raw, facts, summary],
    summarizedBy,
  } = await compress(SAMPLE_REPORT);
  expect(raw).toMatchObject({ text: SAMPLE_REPORT, tokens: countTokens(SAMPLE_REPORT) });
  expect(facts.tokens).toBeLessThanOrEqual(raw.tokens * 0.3);
  expect(facts.tokens).toBeGreaterThan(raw.tokens * 0.25);
  expect(summary.parts).toHaveLength(3);
  expect(summarizedBy).toBe("extraction");
  for (const { text, start, end } of [...facts.parts, ...summary.parts])
    expect(SAMPLE_REPORT.slice(start, end)).toBe(text);
});

test("swaps in the sentences whose entities the ranking would miss, each under its heading", async () => {
  const lastForEntities = (sentences) => sentences.map(({ entities }) => (entities.length > 0 ? 0 : 1));
  const { layers, entities } = await compress(SAMPLE_REPORT, { scorer: lastForEntities, mentions: false });
  for (const fact of FACTS) expect(layers[1].text).toContain(fact);
  expect(layers[1].text).toMatch(/## Week 5\n[^#]*Rotterdam/);
  expect(entities.kept).toEqual(
    expect.arrayContaining(["Northwind Freight", "$48,200", "14 March 2031", "7.5%"]),
  );
});

test("lists the entities whose sentences do not fit, and reports those that it lacks", async () => {
  const text = Array.from(
    { length: 30 },
    (_, n) => `Our people say that the depot number ${100 + n} works about as well as it has always done.`,
  ).join(" ");
  const listed = await compress(text);
  expect(listed.layers[1].text).toMatch(/\nAlso mentioned: \d+; \d+/);
  const plain = await compress(text, { mentions: false });
  expect(plain.entities.missed.length).toBeGreaterThan(listed.entities.missed.length + 10);
  for (const entity of plain.entities.missed) expect(plain.layers[1].text).not.toContain(entity);
});

test("ranks by a query, also in Chinese", async () => {
  const { layers } = await compress(SAMPLE_REPORT, {
    query: "when does the lease end?",
    summarySentences: 1,
  });
  expect(layers[2].text).toBe(FACTS[1]);
  const chinese = Array.from({ length: 60 }, (_, n) =>
    n === 41 ? "退款在五天内到账。" : `仓库第${n}批货物已经发出。`,
  ).join("");
  expect((await compress(chinese, { query: "退款多久到账", summarySentences: 1 })).layers[2].text).toBe(
    "退款在五天内到账。",
  );
});

test("weighs role and recency in a conversation, and blends as asked", async () => {
  const messages = ["user", "tool", "assistant", "tool"].map((name, n) => ({
    role: name,
    content: `Topic${n} needs item${n} today.`,
  }));
  const best = async (scorer?) =>
    (await compress(messages, { scorer, ratio: 1, summarySentences: 1 })).layers[2].text;
  expect(await best()).toBe("user: Topic0 needs item0 today.");
  expect(await best(blend([recency, 20], [role, 1], [centrality, 0]))).toBe(
    "tool: Topic3 needs item3 today.",
  );
});

test("drills down from any part, or a section's id, to the source", async () => {
  const { layers, sections } = await compress(SAMPLE_REPORT);
  const week5 = SAMPLE_REPORT.slice(
    SAMPLE_REPORT.indexOf("## Week 5"),
    SAMPLE_REPORT.indexOf("\n\n## Week 6"),
  );
  expect(
    drillDown(
      SAMPLE_REPORT,
      layers[1].parts.find(({ text }) => text === FACTS[1]),
    ),
  ).toMatchObject({ id: "s4", text: week5 });
  expect(drillDown(SAMPLE_REPORT, sections[4].id).text).toBe(week5);
  expect(drillDown(SAMPLE_REPORT, 8)).toBeUndefined();

  const messages = [
    { role: "user", content: "Hello." },
    { role: "tool", content: SAMPLE_REPORT },
  ];
  const part = (await compress(messages)).layers[1].parts.find(({ text }) => text === FACTS[1]);
  expect(drillDown(messages, part)).toMatchObject({ message: 1, text: week5 });
});

test("reads a page's text, and points into its markup", async () => {
  const page = `<!doctype html><body><script>var x = 1;</script>${SAMPLE_REPORT.replace(/^## (.*)$/gm, "<h2>$1</h2><p>")}</body>`;
  const { layers } = await compress(page);
  expect(layers[1].text).not.toMatch(/<|var x/);
  const { start, end } = layers[1].parts.find(({ text }) => text === FACTS[0]);
  expect(page.slice(start, end)).toBe(FACTS[0]);
});

test("keeps a JSON record with its keys, and a table's row under its header", async () => {
  const json = sampleOutput("json", 3000);
  const { text, start, end } = (await compress(json)).layers[2].parts.at(-1);
  expect(JSON.parse(text)).toHaveProperty("status");
  expect(json.slice(start, end)).toBe(text);
  const table = sampleOutput("csv", 3000);
  expect((await compress(table)).layers[1].text.split("\n")[0]).toBe(table.split("\n")[0]);
});

test("has a model write layer 2 from layer 1, with sources for its sentences", async () => {
  const summarize = vi.fn(async () => "The trucks cost $48,200. The Rotterdam lease runs to 2031.");
  const { layers, summarizedBy } = await compress(SAMPLE_REPORT, { summarize });
  expect(summarize).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ input: layers[1].text }));
  expect(summarizedBy).toBe("model");
  expect(layers[2].parts.map(({ start, end }) => SAMPLE_REPORT.slice(start, end))).toEqual(FACTS.slice(0, 2));
});

test.each([
  ["fails", () => Promise.reject(new Error("down"))],
  ["is empty", async () => " "],
  ["is too long", async () => SAMPLE_REPORT],
])("extracts layer 2 when the model's summary %s", async (_, summarize) => {
  const result = await compress(SAMPLE_REPORT, { summarize });
  expect(result).toMatchObject({ summarizedBy: "extraction", summaryError: expect.any(Error) });
  expect(result.layers).toEqual((await compress(SAMPLE_REPORT)).layers);
});

test("stores the source under its scope", async () => {
  const store = memoryStore();
  const { ref } = await compress(SAMPLE_REPORT, { store, scope: "a" });
  expect((await loadOriginal(store, { ref, scope: "a" })).text).toBe(SAMPLE_REPORT);
  expect(await loadOriginal(store, { ref, scope: "b" })).toBeUndefined();
});

test("keeps the best sentence of a short text, and nothing of an empty one", async () => {
  expect((await compress("Refunds take five days.")).layers.map(({ text }) => text)).toEqual(
    Array(3).fill("Refunds take five days."),
  );
  expect((await compress(" \n")).layers[1]).toEqual({ text: "", tokens: 0, parts: [] });
});

test("gives a file with a byte-order mark and CRLF the clean file's sentences", async () => {
  const saved = await compress(`\uFEFF${SAMPLE_REPORT.replaceAll("\n", "\r\n")}`);
  expect(saved.layers[1].text).toBe((await compress(SAMPLE_REPORT)).layers[1].text);
});

test("never passes a budget, and stays well-formed, in any format", async () => {
  const texts = fc.oneof(
    fc.constantFrom(...SAMPLE_FORMATS.map((format) => sampleOutput(format, 3000))),
    fc
      .array(fc.constantFrom("🚚", "Acme ", "12. ", "\n", "。", "退款", " ", "# ", '"'), {
        maxLength: 900,
        size: "max",
      })
      .map((parts) => parts.join("")),
  );
  await fc.assert(
    fc.asyncProperty(texts, fc.integer({ min: 1, max: 300 }), async (text, budget) => {
      const {
        layers: [raw, facts, summary],
      } = await compress(text, { budget });
      expect(countTokens(facts.text)).toBeLessThanOrEqual(Math.min(budget, raw.tokens));
      expect(countTokens(summary.text)).toBeLessThanOrEqual(facts.tokens);
      expect(facts.text.isWellFormed()).toBe(true);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test.each([
  [{ ratio: 0 }, "`ratio`"],
  [{ ratio: Number.NaN }, "`ratio`"],
  [{ summarySentences: 1.5 }, "`summarySentences`"],
  [{ budget: -1 }, "`budget`"],
  [{ scorer: () => [1] }, "each sentence"],
])("refuses %o", async (options, message) => {
  await expect(compress(SAMPLE_REPORT, options)).rejects.toThrow(message);
});
