import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { startTestServer } from "@keepline/api/testing";
import { sampleOutput } from "@keepline/testing";
import { median, timeMs } from "../load/finding.ts";
import { INTENT, rounded, SIZES, type Workbench } from "./workbench.ts";

const RUNS = 5;

/** Each command's median time, against a Node.js that does nothing. */
export async function measureCommands({ keepline, capped, env: local, write, peakMb }: Workbench) {
  const server = await startTestServer();
  const withKey = { ...local, KEEPLINE_URL: server.url, KEEPLINE_API_KEY: (await server.signUp()).key };
  const rows: Record<string, object> = {};

  async function node(args: string[], env: NodeJS.ProcessEnv, input = ""): Promise<string> {
    const running = promisify(execFile)(process.execPath, args, { env, maxBuffer: 2 ** 26 });
    running.child.stdin?.end(input);
    return (await running).stdout;
  }

  async function measure(name: string, args: string[], env: NodeJS.ProcessEnv = local, input = "") {
    // A V8 flag voids Node.js's built-in code cache and so slows its start: the capped run is not timed.
    await node([...capped, ...args], env, input);
    const pairs: [ms: number, bareMs: number][] = [];
    while (pairs.length < RUNS) {
      pairs.push([
        await timeMs(() => node([keepline, ...args], env, input)),
        await timeMs(() => node(["-e", ""], env)),
      ]);
    }
    rows[name] = {
      ms: Math.round(median(pairs.map(([ms]) => ms))),
      "× bare Node.js": rounded(median(pairs.map(([ms, bareMs]) => ms / bareMs))),
      "peak MB": peakMb(),
    };
  }

  const turn = (content: string) => `${JSON.stringify({ message: { role: "user", content } })}\n`;
  const transcript_path = write(
    "session.jsonl",
    turn(sampleOutput("prose", 4000)).repeat(2500) + turn(INTENT),
  );
  // With no call id, each run decides afresh.
  const event = (stdout: string) =>
    JSON.stringify({
      hook_event_name: "PostToolUse",
      transcript_path,
      tool_name: "Bash",
      tool_response: { stdout },
    });

  try {
    await measure("--help", ["--help"]);
    await measure("hook, small output", ["hook"], local, event("ok"));
    for (const [size, length] of Object.entries(SIZES)) {
      const log = sampleOutput("log", length, 7);
      const path = write("output.log", log);
      const shrink = ["shrink", path, "--intent", INTENT];
      await measure(`hook, ${size}, with a key`, ["hook"], withKey, event(log));
      await measure(`hook, ${size}, local`, ["hook"], local, event(log));
      await measure(`shrink, ${size}, with a key`, shrink, withKey);
      await measure(`shrink, ${size}, local`, shrink);
      await measure(`run, ${size}`, ["run", "--intent", INTENT, "cat", path]);

      const { ref } = JSON.parse(await node([keepline, ...shrink, "--json"], local));
      await measure(`expand, ${size}, whole`, ["expand", ref]);
      await measure(`expand, ${size}, a question`, [
        "expand",
        ref,
        "--question",
        "which request was slowest?",
      ]);
      await measure(`compress, ${size}`, ["compress", write("notes.md", sampleOutput("prose", length, 7))]);
    }
    return rows;
  } finally {
    await server.close();
  }
}
