import { sampleOutput } from "@keepline/testing";
import { describe, expect, it } from "vitest";
import { countTokens, expand } from "../index.ts";
import { PAGE_LENGTH } from "../protocol/expand-page.ts";
import { expandTool, expansionForModel, readExpandArguments } from "../protocol/index.ts";
import { allPages, ask, REF } from "../testing/engine.ts";

const numbered = (count: number, end = "\n") =>
  Array.from({ length: count }, (_, at) => `entry ${at + 1}`).join(end);

describe("the tool", () => {
  it("is defined in under 200 tokens", () => {
    expect(countTokens(JSON.stringify({ type: "function", function: expandTool }))).toBeLessThan(200);
  });

  it("takes a strict model's empty fields as unset", async () => {
    const args = { ref: `ref ${REF}`, question: "", lines: 2, pattern: null, path: " ", page: 0, other: 1 };
    expect(readExpandArguments(JSON.stringify(args))).toEqual({ ref: REF, lines: "2" });
    expect(await ask(numbered(3), args)).toBe("entry 2");
    expect(readExpandArguments("{")).toEqual({ ref: "" });
    expect(readExpandArguments(null)).toEqual({ ref: "" });
  });
});

describe("by page", () => {
  it("ends pages at a line's end, and tells only a model how to go on", async () => {
    const first = await expand(numbered(5000), { ref: REF });
    expect(first.text).toMatch(/entry \d+\n$/);
    expect(expansionForModel({}, first)).toBe(`${first.text}\n[More follows: repeat this call with page 2.]`);
  });

  it("names the last page when asked past it", async () => {
    expect(await ask(numbered(5000), { page: 9 })).toBe("[There is no page 9: the last is page 4.]");
  });
});

describe("by lines", () => {
  it.each([
    ["2-3", "entry 2\nentry 3"],
    ["3 to 2", "entry 2\nentry 3"],
    ["1999-", "entry 1999\nentry 2000"],
    ["1,999-2,500", "entry 1999\nentry 2000"],
    ["900,100-101", "[From line 100]\nentry 100\nentry 101\n[From line 900]\nentry 900"],
    ["3000-3010", '[There are no lines "3000-3010": this result has lines 1-2000.]'],
    ["the end", '["theend" is not a range of lines. Write it as "120-180".]'],
  ])("reads %s", async (lines, text) => {
    expect(await ask(numbered(2000), { lines })).toBe(text);
  });

  it("keeps line endings, and follows a listing's own numbers", async () => {
    const listing = Array.from({ length: 40 }, (_, at) => `   ${at + 500}\tx = ${at}`).join("\r\n");
    expect(await ask(`Here is the file:\r\n${listing}`, { lines: "510-511" })).toBe(
      "   510\tx = 10\r\n   511\tx = 11",
    );
  });

  it("pages a long range", async () => {
    const pages = await allPages(numbered(5000), { lines: "1-5000" });
    expect(pages.map((page) => page.replace(/\n\[More follows.*$/, "")).join("")).toBe(numbered(5000));
  });
});

describe("by pattern", () => {
  it("numbers matches and their neighbours", async () => {
    expect(await ask(numbered(30), { pattern: "ENTRY (1|2|20)$" })).toMatchInlineSnapshot(`
      "[3 lines match "ENTRY (1|2|20)$"]
      1:entry 1
      2:entry 2
      3-entry 3
      4-entry 4
      --
      18-entry 18
      19-entry 19
      20:entry 20
      21-entry 21
      22-entry 22"
    `);
  });

  it("pages through every match, within the lines asked for", async () => {
    const pages = await allPages(numbered(9000), { pattern: "entry", lines: "1001-" });
    expect(pages.join("\n").match(/^\d+:/gm)).toHaveLength(8000);
    expect(Math.max(...pages.map((page) => page.length))).toBeLessThan(PAGE_LENGTH + 200);
  });

  it("shows one huge line only around its matches", async () => {
    const text = await ask(`${"🚚".repeat(9000)}first needle${"🚚".repeat(9000)} needle again`, {
      pattern: "needle",
    });
    expect(text).toMatch(/^\[1 line matches "needle"\]\n1:…🚚+first needle🚚+…\n1:…🚚+ needle again$/u);
  });

  it("finds a match at any place in a long line, and anchors only at its ends", async () => {
    for (let at = 3990; at < 4010; at++) {
      const line = `${"a".repeat(at)}needle${"a".repeat(9000)}`;
      expect((await ask(line, { pattern: "aneedlea" })).match(/^1:.*/gm)).toEqual([
        expect.stringContaining("needle"),
      ]);
    }
    expect((await ask("a".repeat(30_000), { pattern: "^a|a$" })).match(/^1:…?/gm)).toEqual(["1:", "1:…"]);
  });

  it("searches a page's readable text", async () => {
    expect(await ask(sampleOutput("html", 5000), { pattern: "^## Part 3$" })).toMatch(/^\d+:## Part 3$/m);
  });

  it.each([
    ["pay(", "The pattern is not valid: missing closing )"],
    ["(?=x)", "Lookaround"],
    ["(a{1,100}b){1,10}[a-z]{1000}", "too large"],
    ["a".repeat(2000), "Keep pattern under 1000 characters"],
    ["absent", "No line matches"],
  ])("says how to fix pattern %#", async (pattern, advice) => {
    expect(await ask(numbered(9), { pattern })).toContain(advice);
  });
});

describe("by path", () => {
  const json = String.raw`{"items":[{"id":9007199254740993,"price":1.10},{"id":2,"a.b":null}],"body":"{\"n\":1e3}","log":"one\ntwo"}`;

  it.each([
    ["items[0]", '{"id":9007199254740993,"price":1.10}'],
    ["$.items[0].price", "1.10"],
    ["/items/0/price", "1.10"],
    ["items._rows[1].id", "2"],
    ['items[-1]["a.b"]', "null"],
    ["items[*].id", "[2 values]\nitems[0].id: 9007199254740993\nitems[1].id: 2"],
    ["items[1:].id", "2"],
    ["body.n", "1e3"],
    ["items[0].cost", '[Nothing is at "items[0].cost": "items[0]" has the keys "id", "price".]'],
    ["items[2]", '[Nothing is at "items[2]": "items" has 2 items, counted from 0.]'],
    ["items[?(@.id)]", expect.stringContaining("is not a path")],
  ])("reads %s", async (path, text) => {
    expect(await ask(json, { path })).toEqual(text);
  });

  it("reads a string's own lines", async () => {
    expect(await ask(json, { path: "log", lines: "2" })).toBe("two");
  });

  it("reads JSON Lines as an array", async () => {
    expect(await ask('{"a":1}\r\n{"a":2.50}\r\n', { path: "[1].a" })).toBe("2.50");
  });

  it.each([
    ["plain text", "a is 1", { path: "a" }, "not JSON"],
    ["a cut", '{"a":', { path: "a" }, "breaks off"],
    ["a last comma", '[{"a":1},{"a":2},]', { count: "*" }, "not valid JSON (Unexpected token"],
  ])("names the cause when a result with %s is not JSON", async (_, output, query, cause) => {
    expect(await ask(output, query)).toContain(cause);
  });
});
