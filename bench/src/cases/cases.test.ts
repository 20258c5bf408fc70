import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, it, onTestFinished } from "vitest";
import { isKept, loadCases } from "./index.ts";

function folderOf(files: Record<string, string | Buffer>): string {
  const folder = mkdtempSync(join(tmpdir(), "keepline-cases-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

it("finds evidence through escapes, colour, case and punctuation", () => {
  expect(isKept('{"log":"Caf\\u00e9\\nis \x1b[31mCLOSED\x1b[0m!"}', ["café is closed"])).toBe(true);
});

it("needs all the evidence, as whole words, within the budget", () => {
  expect(isKept("order 1234 failed", ["order 123"])).toBe(false);
  expect(isKept("order 123", ["order 123", "failed"])).toBe(false);
  const view = `${"word ".repeat(100)}needle`;
  expect([isKept(view, ["needle"], 101), isKept(view, ["needle"], 100)]).toEqual([true, false]);
});

it("loads plain and gzipped files as editors save them, and passes over conversations", () => {
  const folder = folderOf({
    "logs.jsonl": '\ufeff{"output":"a","evidence":["a"],"intent":null}\r\n\r\n',
    "more.jsonl.gz": gzipSync(
      '{"id":7,"suite":"s","group":"g","output":"b","evidence":["b"]}\n{"messages":[]}',
    ),
    "notes.md": "not cases",
  });
  expect(loadCases(folder)).toEqual([
    { id: "logs-1", suite: "logs", group: "logs-1", output: "a", evidence: ["a"] },
    { id: "7", suite: "s", group: "g", output: "b", evidence: ["b"] },
  ]);
});

it("names the line and the field of a bad case", () => {
  expect(() => loadCases(folderOf({ "a.jsonl": '\n{"output":"a"}' }))).toThrow(
    /Line 2 of .*a\.jsonl.*evidence/s,
  );
  expect(() => loadCases(folderOf({}))).toThrow("No cases");
});
