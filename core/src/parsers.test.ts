import { dsvFormat } from "d3-dsv";
import fc from "fast-check";
import { expect, it } from "vitest";
import { readPage } from "./formats/html.ts";
import { parseJson } from "./formats/json/parse-json.ts";
import { findTables } from "./formats/tables/find-tables.ts";
import { cleanTerminal } from "./formats/terminal.ts";
import { ask } from "./testing/engine.ts";
import { readAmounts } from "./text/amounts.ts";
import { splitLines } from "./text/lines.ts";
import { coveredShares, mergeRanges } from "./text/ranges.ts";
import { splitSentences } from "./text/sentences.ts";

const RUNS = { seed: Number(process.env.PROPERTY_SEED ?? 1), numRuns: 300 };
const check = (property) => fc.assert(property, RUNS);
const textOf = (...pieces: string[]) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 400, size: "max" }).map((parts) => parts.join(""));
const word = fc.stringMatching(/^[a-zé退]{1,9}$/);
const lineEnd = fc.constantFrom("\n", "\r\n");

it("finds each JSON value where the platform's parser reads it", () => {
  const rebuild = (text, { type, children, start, end }) => {
    const value = JSON.parse(text.slice(start, end));
    if (type === "array") expect(children.map((child) => rebuild(text, child))).toEqual(value);
    if (type === "object")
      expect(children.map((child) => [JSON.parse(child.key), rebuild(text, child)])).toEqual(
        Object.entries(value),
      );
    return value;
  };
  check(
    fc.property(fc.array(fc.jsonValue({ stringUnit: "binary" })), fc.nat(3), (value, indent) => {
      const text = `\ufeff${JSON.stringify(value, null, indent)}\r\n`;
      rebuild(text, parseJson(text));
    }),
  );
});

it("takes for JSON only what parses, whole or line by line", () => {
  const pieces = ["{", "}", "[", "]", '"a"', '"', ":", ": ", ",", "1", "\n", "\\", "null"];
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 9 }).map((parts) => parts.join(""));
  fc.assert(
    fc.property(texts, (text) => {
      const root = parseJson(text);
      for (const { start, end } of root?.children ?? [])
        expect(() => JSON.parse(text.slice(start, end))).not.toThrow();
    }),
    { ...RUNS, numRuns: 20_000 },
  );
});

it("reaches any JSON value by the path that a wildcard gave it", async () => {
  const keys = fc.string({ unit: fc.constantFrom(...`a0.[]"'\\ $*/-é\n`), maxLength: 5 });
  await check(
    fc.asyncProperty(fc.uniqueArray(keys, { minLength: 2, maxLength: 6 }), async (names) => {
      const output = JSON.stringify(Object.fromEntries(names.map((name, at) => [name, at])));
      const entries = (await ask(output, { path: "[*]" })).split("\n").slice(1);
      expect(entries).toHaveLength(names.length);
      for (const entry of entries) {
        const [, path, value] = /^(.*): (\d)$/.exec(entry);
        expect(await ask(output, { path })).toBe(value);
      }
    }),
  );
});

it("reads back the cells that a CSV writer wrote", () => {
  const cell = fc
    .string({ unit: fc.constantFrom(...`ab1 ,;\t"\né`), maxLength: 8 })
    .map((text) => text.trim());
  const rows = fc.array(fc.tuple(fc.nat().map(String), cell, cell), { minLength: 5, maxLength: 20 });
  check(
    fc.property(rows, fc.constantFrom(",", ";", "\t"), (cells, separator) => {
      const text = dsvFormat(separator).formatRows([["id", "name", "note"], ...cells]);
      const [table] = findTables(splitLines(text));
      expect(table.rows.map(({ start, end }) => table.cellsOf(text.slice(start, end)))).toEqual(cells);
    }),
  );
});

it("reads back the cells of lined-up columns, aligned to either side", () => {
  const rows = fc.array(
    fc.tuple(word, fc.nat().map(String), fc.array(word, { minLength: 1, maxLength: 3 }), word),
    {
      minLength: 6,
      maxLength: 40,
    },
  );
  check(
    fc.property(rows, lineEnd, (records, end) => {
      const cells = records.map(([name, size, words, last]) => [name, size, words.join(" "), last]);
      const text = [["NAME", "SIZE", "STATUS", "AGE"], ...cells]
        .map(
          ([name, size, status, last]) =>
            `${name.padEnd(9)} ${size.padStart(10)}  ${status.padEnd(29)}  ${last}`,
        )
        .join(end);
      const [table] = findTables(splitLines(text));
      expect(table.rows.map(({ start, end }) => table.cellsOf(text.slice(start, end)))).toEqual(cells);
    }),
  );
});

it("reads amounts as each locale writes them", () => {
  const cents = fc.array(fc.integer({ min: -1e9, max: 1e9 }), { minLength: 1 });
  check(
    fc.property(cents, fc.constantFrom("en-US", "de-DE", "fr-FR", "de-CH", "sv-SE"), (values, locale) => {
      const { format } = new Intl.NumberFormat(locale, { minimumFractionDigits: 2 });
      const amounts = readAmounts(values.map((value) => format(value / 100)));
      expect(amounts.map((amount) => amount?.value.times(100).toNumber())).toEqual(values);
    }),
  );
});

it("counts the rows that meet a condition as a plain filter does", async () => {
  const tests = {
    "=": (a, b) => a === b,
    "!=": (a, b) => a !== b,
    "<": (a, b) => a < b,
    ">=": (a, b) => a >= b,
  };
  const condition = fc.tuple(
    fc.constantFrom("x", "y"),
    fc.constantFrom(...Object.keys(tests)),
    fc.integer({ min: -3, max: 3 }),
  );
  const some = (item) => fc.array(item, { minLength: 1, maxLength: 3 });
  const records = Array.from({ length: 49 }, (_, at) => ({ x: (at % 7) - 3, y: Math.floor(at / 7) - 3 }));
  await check(
    fc.asyncProperty(some(some(condition)), fc.constantFrom("", " "), async (alternatives, space) => {
      const where = alternatives
        .map((all) => all.map((parts) => parts.join(space)).join(" and "))
        .join(" OR ");
      const matching = records.filter((record) =>
        alternatives.some((all) => all.every(([key, sign, value]) => tests[sign](record[key], value))),
      );
      expect(await ask(JSON.stringify(records), { where, count: "*" })).toContain(
        `[${matching.length} of 49 rows`,
      );
    }),
  );
});

it("counts text that several ranges cover only once", () => {
  const ranges = fc.array(fc.record({ start: fc.nat(40), end: fc.nat(40) }));
  check(
    fc.property(ranges, (spans) => {
      const isCovered = (_, at) => spans.some(({ start, end }) => start <= at && at < end);
      const covered = Array.from({ length: 40 }).filter(isCovered).length;
      expect(coveredShares([{ start: 0, end: 40 }], mergeRanges(spans))).toEqual([covered / 40]);
    }),
  );
});

it("splits sentences without losing or halving a character", () => {
  check(
    fc.property(
      textOf("Word", "word ", ". ", "? ", "Dr. ", "。", "退款", "🚚", "\n", "x".repeat(90), '."'),
      (text) => {
        const sentences = splitSentences(text).map(({ start, end }) => text.slice(start, end));
        expect(sentences.join("").replace(/\s/g, "")).toBe(text.replace(/\s/g, ""));
        expect(sentences.every((sentence) => sentence.isWellFormed() && sentence.length <= 420)).toBe(true);
      },
    ),
  );
});

it("removes a terminal's codes and progress, but no line and no error", () => {
  const pieces = ["\x1b[31m", "\x1b[0m", "\x1b[2K", "\r", "\n", "\r\n", "50% ", "error ", "text "];
  check(
    fc.property(textOf(...pieces), (rest) => {
      const output = `\x1b[0mstart\nnext${rest}`;
      const { shaped } = cleanTerminal(output, "");
      expect(shaped.text).not.toContain("\x1b");
      expect(shaped.text.split("\n")).toHaveLength(output.split("\n").length);
      const errors = [...shaped.text.matchAll(/error/g)].map(({ index }) =>
        shaped.toSource({ start: index, end: index + 5 }),
      );
      expect(errors.map(({ start }) => start)).toEqual(
        [...output.matchAll(/error/g)].map(({ index }) => index),
      );
    }),
  );
});

it("keeps a page's words in order, each mapped to its place, however the tags nest", () => {
  const tags = "p div table tr td th a h2 pre li span"
    .split(" ")
    .flatMap((name) => [`<${name}>`, `</${name}>`]);
  check(
    fc.property(textOf(...tags, "<td rowspan=3 colspan=2>", "<br>", "&amp;", "word", " word"), (html) => {
      const { shaped } = readPage(html);
      const words = [...shaped.text.matchAll(/word/g)].map(({ index }) =>
        shaped.toSource({ start: index, end: index + 4 }),
      );
      expect(words.map(({ start }) => start)).toEqual([...html.matchAll(/word/g)].map(({ index }) => index));
    }),
  );
});
