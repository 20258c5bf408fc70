import { refOfView } from "@keepline/core/protocol";
import { folderStore } from "@keepline/runtime/node";
import { loadOriginal } from "@keepline/runtime/replay";
import { AWKWARD_OUTPUTS } from "@keepline/testing";
import { describe, expect, test } from "vitest";
import { LOG } from "../testing/outputs.ts";
import { useSandbox } from "../testing/sandbox.ts";

const sandbox = useSandbox();
const store = `${sandbox.home}/store`;

/** An MCP server whose one tool returns the file that it is started with. */
const SERVER = `
  const text = require("node:fs").readFileSync(process.argv[1], "utf8");
  require("node:readline").createInterface(process.stdin).on("line", (line) => {
    const { id, method } = JSON.parse(line);
    const tools = [{ name: "lookup", inputSchema: { type: "object" } }];
    const result = method === "tools/list" ? { tools } : { content: [{ type: "text", text }] };
    console.log(JSON.stringify({ jsonrpc: "2.0", id, result }));
  });`;

async function keepline([command, ...args], input, budget, KEEPLINE_STORE_DIR) {
  const options = budget ? ["--budget", String(budget)] : [];
  return (await sandbox.keepline([command, ...options, ...args], { input, env: { KEEPLINE_STORE_DIR } }))
    .stdout;
}

/** What the model reads of an output, by each way in. */
const WAYS = {
  shrink: ({ output, intent, budget }, folder) =>
    keepline(["shrink", "--intent", intent], output, budget, folder),

  async hook({ output, intent, budget }, folder) {
    const event = {
      hook_event_name: "PostToolUse",
      tool_name: "Bash",
      tool_input: { command: "./lookup", description: intent },
      tool_response: { stdout: output, stderr: "" },
    };
    const reply = await keepline(["hook"], JSON.stringify(event), budget, folder);
    return reply ? JSON.parse(reply).hookSpecificOutput.updatedToolOutput.stdout : output;
  },

  async mcp({ output, intent, budget }, folder) {
    const call = {
      jsonrpc: "2.0",
      id: 1,
      method: "tools/call",
      params: { name: "lookup", arguments: { intent } },
    };
    const server = [process.execPath, "-e", SERVER, sandbox.write("output.txt", output)];
    const reply = await keepline(["mcp", "--", ...server], JSON.stringify(call), budget, folder);
    return JSON.parse(reply).result.content[0].text;
  },
};

describe.each(Object.entries(WAYS))("keepline %s", (_, read) => {
  test.each(AWKWARD_OUTPUTS)("is right about $name", async (awkward) => {
    const text = await read(awkward, store);
    const ref = refOfView(text);
    expect(text).toMatch(awkward.shows);
    expect(ref ? (await loadOriginal(folderStore(store), { ref })).text : text).toBe(awkward.output);
  });

  test("cuts nothing when the store refuses the original", async () => {
    const call = { output: LOG, intent: "why did the build fail?" };
    expect(await read(call, sandbox.write("a-file", ""))).toBe(LOG);
  });
});
