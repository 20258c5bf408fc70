import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { FAILURE, sampleOutput } from "@keepline/testing";
import { describe, expect, test } from "vitest";
import { EXACT_RECORD, exactOrdersJson, LOG, orders, ROUTINE_LINE, refIn } from "../testing/outputs.ts";
import { useSandbox } from "../testing/sandbox.ts";

const sandbox = useSandbox();
const bash = (stdout: string, command = "npm run build") => ({
  tool_name: "Bash",
  tool_input: { command },
  tool_response: { stdout, stderr: "", interrupted: false },
});
const read = (filePath: string, file = {}, input = {}) => ({
  tool_name: "Read",
  tool_input: { file_path: filePath, ...input },
  tool_response: {
    type: "text",
    file: { filePath, content: LOG, numLines: 984, startLine: 1, totalLines: 984, ...file },
  },
});
const write = (file_path: string) => ({
  hook_event_name: "PreToolUse",
  tool_name: "Write",
  tool_input: { file_path, content: "" },
});

function eventOf(fields: object): string {
  const base = {
    session_id: "s-1",
    cwd: sandbox.home,
    hook_event_name: "PostToolUse",
    tool_use_id: crypto.randomUUID(),
  };
  return JSON.stringify({ ...base, ...fields });
}

async function hook(fields: object, args: string[] = [], env = {}) {
  const { stdout, status } = await sandbox.keepline(["hook", ...args], { input: eventOf(fields), env });
  expect(status).toBe(0);
  return stdout ? JSON.parse(stdout).hookSpecificOutput : undefined;
}

describe("after a tool", () => {
  const view = expect.stringMatching(/^\[Keepline view/);
  const image = {
    type: "image",
    source: { type: "base64", media_type: "image/png", data: "cGl4ZWxz".repeat(130_000) },
  };

  test.each([
    ["Bash", (text) => ({ stdout: text, stderr: text, interrupted: false })],
    [
      "Read",
      (content) => ({
        type: "text",
        file: { filePath: "a.log", content, numLines: 984, startLine: 1, totalLines: 984 },
      }),
    ],
    ["Grep", (content) => ({ mode: "content", numFiles: 0, filenames: [], content })],
    [
      "WebFetch",
      (result) => ({
        bytes: 9,
        code: 200,
        codeText: "OK",
        result,
        durationMs: 1,
        url: "https://example.com",
      }),
    ],
    ["mcp__ci__blocks", (text) => [image, { type: "text", text }, { type: "hologram" }]],
    ["mcp__ci__text", (text) => text],
  ])("keeps the shape of %s", async (tool_name, shape) => {
    const reply = await hook({ tool_name, tool_input: {}, tool_response: shape(LOG) });
    expect(reply.hookEventName).toBe("PostToolUse");
    expect(reply.updatedToolOutput).toEqual(shape(view));
  });

  test("keeps numbers as written", async () => {
    const event = eventOf({
      tool_name: "mcp__shop__orders",
      tool_input: { name: "Quetzal Imports" },
      tool_response: "?",
    });
    const input = event.replace('"?"', `{"content":[],"structuredContent":${exactOrdersJson}}`);
    const { stdout } = await sandbox.keepline(["hook", "--budget", "2000"], { input });
    expect(stdout).toContain(EXACT_RECORD);
    expect(stdout.length).toBeLessThan(input.length / 3);
  });

  test("reads the intent from the transcript, and a subagent's from its own", async () => {
    const entry = (role, content, more = {}) =>
      `${JSON.stringify({ type: role, message: { role, content }, ...more })}\n`;
    const transcript_path = sandbox.write(
      "projects/s-1.jsonl",
      entry("user", "How is Quetzal Imports doing?") +
        entry("user", "What did Zanzibar Spice Traders order?") +
        entry("user", "A notice from the harness", { isMeta: true }) +
        entry("assistant", [{ type: "tool_use", id: "t-0", name: "Glob", input: {} }]) +
        entry("user", [{ type: "tool_result", tool_use_id: "t-0", content: "orders.json" }]) +
        '{"cut off',
    );
    sandbox.write("projects/s-1/subagents/agent-a1.jsonl", entry("user", "Look up Wombat Freight."));
    const output = JSON.stringify(orders.with(333, { ...orders[333], customer: "Wombat Freight" }));
    const shown = async (more) =>
      (await hook({ ...bash(output, "./list"), transcript_path, ...more }, ["--budget", "200"]))
        .updatedToolOutput.stdout;

    expect(await shown({})).toContain("Zanzibar Spice Traders");
    expect(await shown({ agent_id: "a1" })).toContain("Wombat Freight");
  });

  test("gives a call its view again, and another result under the same long id its own", async () => {
    const tool_use_id = "call/".repeat(400);
    const shown = async (output, command) =>
      (await hook({ ...bash(output, command), tool_use_id })).updatedToolOutput.stdout;
    const other = LOG.replaceAll("INFO", "DEBUG");
    const [first, second] = [await shown(LOG), await shown(other)];
    expect(await shown(LOG, "./build --for another purpose")).toBe(first);
    expect((await sandbox.keepline(["expand", refIn(first)])).stdout).toBe(LOG);
    expect((await sandbox.keepline(["expand", refIn(second)])).stdout).toBe(other);
  });

  test("shows the failure at the end of an output that was saved to a file", async () => {
    const saved = { persistedOutputPath: sandbox.write("saved.txt", LOG), persistedOutputSize: LOG.length };
    const { updatedToolOutput } = await hook({
      ...bash(""),
      tool_response: { ...bash(LOG.slice(0, 30_000)).tool_response, ...saved },
    });
    expect(updatedToolOutput).toEqual({
      stdout: expect.stringContaining(FAILURE),
      stderr: "",
      interrupted: false,
    });
    expect(updatedToolOutput.stdout).not.toContain(ROUTINE_LINE);
  });

  test("leaves a source file whole, so that it can be edited and written", async () => {
    const content = sampleOutput("code", 8000);
    const path = sandbox.write("pricing.py", content);
    expect(await hook(read(path, { content }))).toBeUndefined();
    expect(await hook(write(path))).toBeUndefined();
  });

  test("says that a cut file is intact, and what the numbers in its margin mean", async () => {
    const { updatedToolOutput, additionalContext } = await hook(read("a.log"));
    expect(updatedToolOutput.file.content).toMatch(/^\[Keepline view, source intact/);
    expect(additionalContext).toContain("count the lines of Keepline's view");
  });

  test("does not cut a view again", async () => {
    const { stdout } = await sandbox.keepline(["shrink", "--budget", "9000"], { input: LOG });
    expect(await hook(bash(stdout), ["--budget", "200"])).toBeUndefined();
  });

  test.each([
    ["a small output", bash("ok")],
    ["an expansion", { tool_name: "mcp__docs__expand", tool_response: [{ type: "text", text: LOG }] }],
    ["an expansion by the command", bash(LOG, "keepline expand kl_1")],
    ["a read of a range", read("a.log", {}, { offset: 1, limit: 2000 })],
    ["a read of an output that was put aside", read("session/tool-results/b1.txt")],
    ["a write", { tool_name: "Write", tool_input: { content: LOG }, tool_response: { content: LOG } }],
    ["an image", { ...bash(""), tool_response: { stdout: image.source.data, isImage: true } }],
    [
      "a tool of unknown shape",
      { tool_name: "Agent", tool_response: { content: [{ type: "text", text: LOG }] } },
    ],
    ["a tool marked full", bash(LOG), ["--full", "Bash"]],
    ["a file of secrets", read(".env")],
    ["an excluded path", bash(LOG, "cat customers/a.log"), ["--exclude", "customers/"]],
  ])("neither cuts nor stores %s", async (_, event, args = []) => {
    const store = join(sandbox.home, "unused-store");
    expect(await hook(event, args, { KEEPLINE_STORE_DIR: store })).toBeUndefined();
    expect(existsSync(store)).toBe(false);
  });

  test("leaves the output alone on a fault", async () => {
    expect(await hook(bash(LOG), [], { KEEPLINE_STORE_DIR: sandbox.write("a-file", "") })).toBeUndefined();
    expect(await sandbox.keepline(["hook"], { input: "{cut off" })).toMatchObject({ status: 0, stdout: "" });
    expect(await sandbox.keepline(["hook", "--no-such-option"])).toMatchObject({ status: 1, stdout: "" });
  });
});

describe("before a whole-file write", () => {
  test("refuses until the file has been read whole", async () => {
    const path = sandbox.write("notes.log", LOG);
    expect(await hook(write(path))).toBeUndefined();
    await hook(read(path));
    expect(await hook(write("notes.log"))).toMatchObject({
      hookEventName: "PreToolUse",
      permissionDecision: "deny",
    });
    expect(await hook({ ...write(path), session_id: "s-2" })).toBeUndefined();

    await hook(read(path, { numLines: 500 }, { limit: 500 }));
    await hook(read(path, { startLine: 900, numLines: 85 }, { offset: 900 }));
    expect((await hook(write(path))).permissionDecisionReason).toContain("offset 501");
    await hook(read(path, { startLine: 501, numLines: 484 }, { offset: 501 }));
    expect(await hook(write(path))).toBeUndefined();
  });

  test.each([
    ["`cat`", bash(LOG, "cat ~/my\\ notes.log")],
    [
      "an MCP tool",
      { tool_name: "mcp__files__read", tool_input: { path: "my notes.log" }, tool_response: LOG },
    ],
  ])("covers a file that %s showed, while it exists", async (_, event) => {
    const path = sandbox.write("my notes.log", LOG);
    const session_id = crypto.randomUUID();
    await hook({ ...event, session_id });
    expect((await hook({ ...write(path), session_id })).permissionDecision).toBe("deny");
    rmSync(path);
    expect(await hook({ ...write(path), session_id })).toBeUndefined();
  });
});
