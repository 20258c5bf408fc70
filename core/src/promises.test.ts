import { SAMPLE_FORMATS, type SampleFormat, sampleOutput } from "@keepline/testing";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readDocument } from "./index.ts";
import { MIN_BUDGET_TOKENS } from "./protocol/index.ts";
import { checkJsonView, checkLinedView } from "./testing/check-view.ts";
import { allPages, ask, REF, realTokens, view } from "./testing/engine.ts";

const RUNS = {
  seed: Number(process.env.PROPERTY_SEED ?? 1),
  numRuns: Number(process.env.PROPERTY_RUNS ?? 25),
};

const ODD_TEXT = [
  "🚚🚚",
  "退款在五天内到账。",
  "<|endoftext|>",
  "\0",
  "  \t ",
  "\n\n\n",
  "\n".repeat(60),
  "x".repeat(600),
  "Возврат",
];

/** What happens to files on their way: other line endings, a byte-order mark, a cut, odd text in the middle. */
const damage = fc.oneof(
  fc.constant((text: string) => text),
  fc.constant((text: string) => text.replaceAll("\n", "\r\n")),
  fc.constant((text: string) => `\ufeff${text}\n`),
  fc.nat(99).map((percent) => (text: string) => text.slice(0, (text.length * percent) / 100)),
  fc
    .array(fc.tuple(fc.nat(), fc.constantFrom(...ODD_TEXT)), { minLength: 1, maxLength: 12 })
    .map(
      (inserts) => (text: string) =>
        inserts
          .reduce((sum, [at, odd]) => sum.slice(0, at % sum.length) + odd + sum.slice(at % sum.length), text)
          .toWellFormed(),
    ),
);

const sampled = (format: SampleFormat) =>
  fc
    .tuple(fc.integer({ min: 100, max: 30_000 }), fc.nat(), damage)
    .map(([length, seed, apply]) => apply(sampleOutput(format, length, seed)));

const anyJson = fc
  .tuple(
    fc.array(fc.jsonValue({ maxDepth: 4, stringUnit: "grapheme" }), { minLength: 30, maxLength: 120 }),
    fc.nat(2),
  )
  .map(([items, indent]) => JSON.stringify(indent === 1 ? items : { items }, null, indent));

const textInJson = fc
  .constantFrom<SampleFormat>("log", "prose", "code", "csv")
  .chain(sampled)
  .map((text) => JSON.stringify({ id: 7, content: text, ok: true }));

const manyRows = <Row>(row: fc.Arbitrary<Row>) => fc.array(row, { minLength: 60, maxLength: 300 });
const word = fc.stringMatching(/^[a-z0-9]{0,11}$/);
const columns = manyRows(fc.tuple(word, fc.nat(), word)).map((rows) =>
  [["NAME", "SIZE", "LAST STATE"], ...rows]
    .map((cells) => cells.map((cell) => String(cell).padEnd(10)).join(" "))
    .join("\n"),
);
const tree = manyRows(fc.tuple(fc.nat(30), word)).map((nodes) =>
  nodes.map(([depth, name]) => `${"│ ".repeat(depth)}├── ${name}@1`).join("\n"),
);

const OUTPUTS = [
  ...SAMPLE_FORMATS.map((format) => [format, sampled(format)] as const),
  ["any JSON", anyJson],
  ["text inside JSON", textInJson],
  ["JSON inside text", anyJson.map((json) => `HTTP/1.1 200 OK\nserver: test\n\n${json}\nDone in 2 s.`)],
  [
    "lined-up columns and trees",
    fc.tuple(fc.oneof(columns, tree), damage).map(([text, apply]) => apply(text)),
  ],
  [
    "any text",
    fc
      .array(fc.string({ unit: "grapheme", maxLength: 120, size: "max" }), { minLength: 20, maxLength: 150 })
      .map((lines) => lines.join("\n")),
  ],
] as const;

const requests = fc.record({
  intent: fc.constantFrom(
    undefined,
    "Why was the refund late?",
    "did it fail?",
    "list all orders",
    "Which is the largest?",
    "退款多久到账",
    "case 17",
  ),
  budget: fc.option(
    fc.oneof(fc.integer({ min: MIN_BUDGET_TOKENS, max: 120 }), fc.integer({ min: 120, max: 3000 })),
    { nil: undefined },
  ),
});

describe.each(OUTPUTS)("a view of %s", (_, outputs) => {
  it("is verbatim, marked, reversible and within its budget", async () => {
    await fc.assert(
      fc.asyncProperty(outputs, requests, async (output, request) => {
        const { text, mode, ref, kept, tokensAfter } = await view(output, request);

        expect(text.isWellFormed()).toBe(true);
        expect(tokensAfter).toBe(realTokens(text));
        expect(tokensAfter).toBeLessThanOrEqual(
          Math.min(request.budget ?? Number.POSITIVE_INFINITY, realTokens(output)),
        );
        expect((await allPages(output)).join("")).toBe(output);
        if (mode === "full") return void expect({ text, ref }).toEqual({ text: output, ref: undefined });

        expect(ref).toBe(REF);
        expect(text).toContain(REF);
        const edges = [0, ...kept.flatMap(({ start, end }) => [start, end]), output.length];
        expect(edges).toEqual(edges.toSorted((a, b) => a - b));

        const { format, text: readable } = readDocument(output, request);
        if (format === "json") return checkJsonView(text, output);
        if (format !== "html") expect(readable).toBe(output);
        for (const cut of checkLinedView(text, output, request.intent).slice(0, 3)) {
          const pages = await allPages(output, { lines: cut.range });
          if (cut.text)
            expect(pages.map((page) => page.replace(/\n\[More follows.*$/, "")).join("")).toBe(cut.text);
        }
      }),
      RUNS,
    );
  });
});

it("answers any query with well-formed text of limited size", async () => {
  const words = fc.constantFrom(
    ..."id status total items . [ ] * 0 7 - : , ( ) \" ' = > and or in null desc \\ 🚚".split(" "),
    " ",
  );
  const field = fc.array(words, { maxLength: 7 }).map((parts) => parts.join(""));
  const fields = ["question", "lines", "pattern", "path", "where", "count", "sum", "sort"];
  const queries = fc
    .subarray(fields, { maxLength: 2 })
    .chain((names) =>
      fc.record({ ...Object.fromEntries(names.map((name) => [name, field])), page: fc.nat(2) }),
    );
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(sampled("json"), sampled("csv"), sampled("one-line"), anyJson),
      queries,
      async (output, query) => {
        const text = await ask(output, query);
        expect(text.isWellFormed()).toBe(true);
        expect(text.length).toBeLessThan(21_000);
      },
    ),
    { ...RUNS, numRuns: 10 * RUNS.numRuns },
  );
});
