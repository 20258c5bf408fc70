// Times each command of the built `keepline` as a whole process, against a Node.js that does nothing.
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { startTestServer } from "@keepline/api/testing";
import { built, sampleOutput } from "@keepline/testing";
import { median } from "../load/finding.ts";
import { measureMcp } from "./measure-mcp.ts";

const RUNS = 7;
const INTENT = ["--intent", "which requests failed?"];
const LOGS = {
  "40 KB": sampleOutput("log", 40_000),
  "400 KB": sampleOutput("log", 400_000),
  "4 MB": sampleOutput("log", 4_000_000),
};

const keepline = await built("cli");
const folder = mkdtempSync(join(tmpdir(), "keepline-bench-"));
const local = { PATH: process.env.PATH ?? "", HOME: folder };
const server = await startTestServer();
const withKey = { ...local, KEEPLINE_URL: server.url, KEEPLINE_API_KEY: (await server.signUp()).key };
const rows: Record<string, object> = {};

function file(name: string, text: string): string {
  writeFileSync(join(folder, name), text);
  return name;
}

/** A new session each time, or the hook would only replay. */
const hookEvent = (stdout: string) => () =>
  JSON.stringify({
    hook_event_name: "PostToolUse",
    session_id: crypto.randomUUID(),
    tool_name: "Bash",
    tool_response: { stdout },
  });

async function timeNode(args: string[], env: NodeJS.ProcessEnv, input = ""): Promise<number> {
  const start = performance.now();
  const running = promisify(execFile)(process.execPath, args, { cwd: folder, env, maxBuffer: 2 ** 26 });
  running.child.stdin?.end(input);
  await running;
  return performance.now() - start;
}

async function measure(
  name: string,
  args: string[],
  env: NodeJS.ProcessEnv = local,
  input = () => "",
): Promise<void> {
  const pairs: [ms: number, bareMs: number][] = [];
  while (pairs.length < RUNS)
    pairs.push([await timeNode([keepline, ...args], env, input()), await timeNode(["-e", ""], env)]);
  const ratio = median(pairs.map(([ms, bareMs]) => ms / bareMs));
  rows[name] = {
    ms: Math.round(median(pairs.map(([ms]) => ms))),
    "× bare Node.js": Number(ratio.toFixed(1)),
  };
}

try {
  await measure("--version", ["--version"]);
  await measure("hook, small output", ["hook"], local, hookEvent("ok"));
  await measure("hook, 40 KB, local", ["hook"], local, hookEvent(LOGS["40 KB"]));
  await measure("hook, 40 KB, with a key", ["hook"], withKey, hookEvent(LOGS["40 KB"]));
  for (const [size, log] of Object.entries(LOGS))
    await measure(`shrink, ${size}, local`, ["shrink", file(size, log), ...INTENT]);
  await measure("shrink, 40 KB, with a key", ["shrink", "40 KB", ...INTENT], withKey);
  await measure("run, 40 KB, local", ["run", ...INTENT, "cat", "40 KB"]);

  const { stdout } = await promisify(execFile)(process.execPath, [keepline, "shrink", "400 KB", "--json"], {
    cwd: folder,
    env: local,
  });
  const { ref } = JSON.parse(stdout);
  await measure("expand, 400 KB, whole", ["expand", ref]);
  await measure("expand, 400 KB, a question", ["expand", ref, "--question", "which request was slowest?"]);
  await measure("compress, 40 KB", ["compress", file("prose", sampleOutput("prose", 40_000))]);
  console.table(rows);
  console.table(await measureMcp(keepline, folder, local));
} finally {
  await server.close();
  rmSync(folder, { recursive: true });
}
