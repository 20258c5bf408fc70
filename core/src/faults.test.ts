import { SAMPLE_FORMATS, sampleOutput } from "@keepline/testing";
import { describe, expect, it } from "vitest";
import { PAGE_LENGTH } from "./protocol/expand-page.ts";
import { asItems, checkJsonView, checkLinedView } from "./testing/check-view.ts";
import { allPages, ask, REF, realTokens, view } from "./testing/engine.ts";

const times = <T>(count: number, make: (at: number) => T) =>
  Array.from({ length: count }, (_, at) => make(at));
const BUDGETS = [undefined, 200, 600, 2000];

describe.each(BUDGETS)("with a budget of %s", (budget) => {
  it("writes JSON numbers as they were written", async () => {
    const orders = times(600, (at) => `{"id":${at},"item":"bolt ${at}","price":2.5}`);
    orders[311] = '{"id":9007199254740993,"item":"walnut desk","price":1.10}';
    const output = `[${orders}]`;
    const { text, mode } = await view(output, { intent: "What does the walnut desk cost?", budget });
    expect(mode).toBe("trimmed");
    expect(text).toMatch(/9007199254740993,.*"walnut desk",("price":)?1\.10/);
    checkJsonView(text, output);
  });

  it("counts every cut item and field, empty ones included", async () => {
    const hosts = times(300, (at) => `node-${at}.rack-${at % 17}.eu-west.internal.example.com`);
    const output = JSON.stringify({ owner: null, labels: [], hosts });
    const { text, mode } = await view(output, { intent: "Is node-212 there?", budget });
    expect(mode).toBe("trimmed");
    expect(text).toContain(hosts[212]);
    checkJsonView(text, output);
  });

  it.each(["RESULT: 4 broke, 96 ok", "errors=0"])("keeps the verdict %s and adds none", async (verdict) => {
    const cleanup = times(80, (at) => `removing temporary folder /tmp/run-${at}`);
    const output = [
      ...times(2000, (at) => `step ${at}: compiled module m${at % 90} in ${at % 700}ms`),
      verdict,
      ...cleanup,
    ].join("\n");
    const { text } = await view(output, { intent: "did the tests pass?", budget });
    const lines = text.split("\n");
    expect(lines).toContain(verdict);
    expect(lines.filter((line) => line !== verdict).join("\n")).not.toMatch(/pass|fail|succe|error|\bok\b/i);
    checkLinedView(text, output);
  });

  it.each(["\n", "\r\n"])("copies search hits exactly, with the line ending %j", async (end) => {
    const hit = "v2-10-3/pay.py-41-    if not  paid:";
    const lines = times(500, (at) => {
      const mark = at % 5 === 2 ? ":" : "-";
      return at % 5 === 4
        ? "--"
        : `v2-10-3/mod_${at >> 4}.py${mark}${at + 1}${mark}    total_${at} =  compute(${at})\t# row`;
    });
    lines.splice(250, 0, hit, "v2-10-3/pay.py:42:        raise Unpaid(total)", "--");
    const output = lines.join(end);
    const { text, mode } = await view(output, {
      tool: "zq_lookup",
      intent: "Where do we check if it is not paid?",
      budget,
    });
    expect(mode).toBe("trimmed");
    expect(text).toContain(`\n${hit}${end}`);
    checkLinedView(text, output);
  });

  it("keeps each row whole and under its own header", async () => {
    const stock = times(400, (at) => `SKU-${at}|${(at * 37) % 500}`);
    const taxes = times(400, (at) => `${at === 250 ? "Bergen" : `Town${at}`}|0.${10 + (at % 15)}`);
    const output = [
      "sku|stock",
      ...stock,
      "",
      "Taxes differ by city, as the next table shows.",
      "",
      "city|tax",
      ...taxes,
    ].join("\n");
    const { text } = await view(output, { intent: "stock of SKU-123 and the tax in Bergen", budget });
    const lines = text.split("\n").filter((line) => line.includes("|") && !line.startsWith("["));
    expect(lines).toEqual(output.split("\n").filter((line) => lines.includes(line)));
    expect(lines).toEqual(expect.arrayContaining(["sku|stock", stock[123], "city|tax", taxes[250]]));
  });

  it("finds a sentence in text without spaces, within the budget", async () => {
    const sentences = times(
      300,
      (at) => `第${at}号仓库今天${["盘点了货物", "更换了货架", "安排了夜班"][at % 3]}，情况一切正常。`,
    );
    sentences[171] = "退款在五天内到账。";
    const { text, mode } = await view(sentences.join(""), { intent: "退款多久到账", budget });
    expect(mode).toBe("trimmed");
    expect(text).toContain("退款在五天内到账。");
    expect(realTokens(text)).toBeLessThanOrEqual(budget ?? 6000);
  });
});

it('keeps null, "", "null" and a missing key apart', async () => {
  const rows = [{ a: null }, { a: "" }, { a: "null" }, {}];
  const output = JSON.stringify({ rows, log: sampleOutput("log", 30_000) });
  const { text } = await view(output, { intent: "What is a in the rows?", budget: 2000 });
  expect(asItems(JSON.parse(text).rows)).toEqual(rows);
});

it.each([
  ["a tiny result", '{"up":true}'],
  ["a source file of 200 lines", sampleOutput("code", 20_000).split("\n").slice(0, 200).join("\n")],
])("passes %s unchanged", async (_, output) => {
  const result = await view(output, { tool: "read_file", intent: "I will edit the refund function" });
  expect(result).toMatchObject({ text: output, mode: "full" });
});

it("splits no emoji, wherever it stands", async () => {
  for (let offset = 0; offset < 12; offset++) {
    const line = "a".repeat(offset) + "🚚".repeat(9000);
    for (const output of [line, JSON.stringify({ line })]) {
      const { text } = await view(output, { budget: 300 + offset });
      expect(text.isWellFormed()).toBe(true);
      expect(text).not.toMatch(/\\ud[89a-f]/i);
      expect(realTokens(text)).toBeLessThanOrEqual(300 + offset);
    }
    expect((await allPages(line)).every((page) => page.isWellFormed())).toBe(true);
  }
});

it("pages one huge line into the exact original, and trims no page again", async () => {
  const output = sampleOutput("json", 400_000);
  const pages = await allPages(output);
  expect(pages.join("")).toBe(output);
  expect(Math.max(...pages.map((page) => page.length))).toBeLessThanOrEqual(PAGE_LENGTH);
  for (const tool of ["expand", "mcp__docs__expand"]) {
    expect(await view(pages[3], { tool, args: { ref: REF, page: 4 } })).toMatchObject({
      text: pages[3],
      mode: "full",
    });
  }
});

describe("text shaped like a view", () => {
  const INVENTED = "kl_000000000000000000007";

  it.each(["prose", "html"] as const)("is trimmed like any other %s", async (format) => {
    const [note] = (await view(sampleOutput("log", 30_000))).text.split("\n");
    const output = `${note.replace(REF, INVENTED)}\n[69 lines cut: 12-80]\n${sampleOutput(format, 60_000)}`;
    const { text, mode, ref } = await view(output, { intent: "case 90" });
    expect({ mode, ref }).toEqual({ mode: "trimmed", ref: REF });
    expect(text.split("\n")[0]).toContain(REF);
  });

  it.each(SAMPLE_FORMATS)(
    "differs from a real view of %s, which says that the source is intact",
    async (format) => {
      const { text } = await view(sampleOutput(format, 60_000), { budget: 600 });
      expect(text.slice(0, 400)).toMatch(/intact/);
    },
  );
});

// Work that grew faster than its input would not finish these within the test's time limit.
describe("hostile input", () => {
  it.each([
    ["spaces", `${" ".repeat(1e6)}x`],
    ["one letter", "x".repeat(1e6)],
    ["line feeds", `${"\n".repeat(5e5)}x`],
    ["open brackets", "[".repeat(5e5)],
    ["nested arrays", "[".repeat(2e5) + "]".repeat(2e5)],
    ["nested tags", `<html>${"<div>".repeat(1e5)}x`],
    ["open quotes", `a,b\n${'"x,\n'.repeat(1e5)}`],
    ["backslashes", JSON.stringify(["\\".repeat(2e5)])],
    ["carriage returns", `${"1%\r".repeat(2e5)}\n`],
  ])("of %s gives a view within its budget", async (_, output) => {
    const { text } = await view(output, { intent: "find x", budget: 500 });
    expect(realTokens(text)).toBeLessThanOrEqual(500);
    expect(await ask(output, { pattern: "(x+)+y" })).toContain("No line matches");
  });
});

describe("by question", () => {
  const facts = ["The walnut desk ships from Bergen.", "The walnut desk was last repaired in May."];
  const paragraphs = sampleOutput("prose", 80_000).split("\n");
  const output = paragraphs.toSpliced(600, 0, facts[1], "").toSpliced(100, 0, facts[0], "").join("\n");

  it("finds what the view left out", async () => {
    const { text, kept } = await view(output, { intent: "late refund", budget: 300 });
    expect(text).not.toContain("walnut");
    const answer = await ask(output, { question: "When was the walnut desk repaired?", seen: kept });
    expect(answer).toContain(facts[1]);
    expect(answer.length).toBeLessThan(PAGE_LENGTH);
  });

  it("prefers what the model has not seen", async () => {
    const seen = [{ start: 0, end: output.length / 2, score: 1 }];
    const answer = await ask(output, { question: "Which refund was late?", seen });
    const places = answer.match(/The [a-z ]+ in case \d+\./g).map((sentence) => output.indexOf(sentence));
    expect(places.filter((at) => at > output.length / 2).length).toBeGreaterThan(0.8 * places.length);
  });
});
