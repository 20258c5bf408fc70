import { sampleOutput } from "@keepline/testing";
import { expect, it } from "vitest";
import { shrink } from "../index.ts";
import { REF, view } from "../testing/engine.ts";

const prose = sampleOutput("prose", 30_000);
const code = sampleOutput("code", 60_000);
const properties = Object.fromEntries(
  Array.from({ length: 300 }, (_, at) => [`field${at}`, { type: "string" }]),
);
const schema = { type: "object", properties };
const tools = JSON.stringify({ result: { tools: [{ name: "search", inputSchema: schema }] } });
const rules = Array.from(
  { length: 200 },
  (_, at) => `You must confirm step ${at} with the customer before you go on.`,
).join("\n");

it.each([
  ["a JSON Schema, even over a budget", JSON.stringify(schema), { budget: 100 }, "schema"],
  ["tool definitions", tools, { budget: 100 }, "schema"],
  ["a result marked full", prose, { full: true, budget: 100 }, "marked_full"],
  ["a result within its budget", prose, { budget: 100_000 }, "fits_budget"],
  ["a skill", `---\nname: deploy\ndescription: How to deploy\n---\n${prose}`, {}, "instructions"],
  ["an agent's instructions file", prose, { args: '{"file_path":"repo/AGENTS.md"}' }, "instructions"],
  ["a policy, by its tool", prose, { tool: "getRefundPolicy" }, "instructions"],
  ["rules, by their wording", rules, { tool: "fetch" }, "instructions"],
  ["lines that the call asked for", code, { args: { path: "a.py", offset: 10, limit: 2000 } }, "source_file"],
  ["lines that a command asked for", code, { args: { command: "sed -n '1,2000p' a.py" } }, "source_file"],
  [
    "a table of which each row is needed",
    sampleOutput("csv", 30_000),
    { intent: "Mail each customer" },
    "needs_all",
  ],
  [
    "search hits that are all needed",
    sampleOutput("search-hits", 30_000),
    { intent: "Rename every use" },
    "needs_all",
  ],
  [
    "a list that is all needed",
    JSON.stringify(Array.from({ length: 900 }, (_, at) => `host-${at}`)),
    { intent: "Ping all hosts" },
    "needs_all",
  ],
  ["a diff under review", sampleOutput("diff", 60_000), { intent: "Review my changes" }, "needs_all"],
  ["a text that is to be copied", prose, { intent: "Copy the whole page into the wiki" }, "needs_all"],
])("passes %s whole", async (_, output, request, reason) => {
  expect(await view(output, request)).toMatchObject({ text: output, mode: "full", reason });
});

it.each([
  ["a large source file", code, { args: { path: "a.py" } }],
  ["a list of policies", sampleOutput("json", 30_000), { tool: "list_policies" }],
  ["instructions under a budget", rules, { budget: 300 }],
  [
    "a table, when “all” is only a manner of speaking",
    sampleOutput("csv", 30_000),
    { intent: "Did order 17 ship at all?" },
  ],
])("cuts %s", async (_, output, request) => {
  expect(await view(output, { intent: "refund 17", ...request })).toMatchObject({
    mode: "trimmed",
    reason: "cut",
  });
});

it("keeps a view within the client's own limit, and makes it larger with more room", async () => {
  const request = { output: sampleOutput("log", 200_000), intent: "why did it fail?", ref: REF };
  const usual = await shrink(request);
  expect((await shrink({ ...request, clientLimitTokens: 200 })).tokensAfter).toBeLessThanOrEqual(200);
  expect((await shrink({ ...request, room: 2 })).tokensAfter).toBeGreaterThan(usual.tokensAfter * 1.5);
});

it("refuses a budget too small for a marker", async () => {
  await expect(view(prose, { budget: 10 })).rejects.toThrow("budget must be at least 50");
});
