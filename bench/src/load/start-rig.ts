import { execFile, fork } from "node:child_process";
import { once } from "node:events";
import { promisify } from "node:util";
import { TEST_SETTINGS } from "@keepline/api/testing/settings";
import { signUpTenant } from "@keepline/api/testing/test-client";
import postgres from "postgres";
import { startPostgres } from "./start-postgres.ts";

export type Rig = Awaited<ReturnType<typeof startRig>>;

/** Postgres, Keepline and a trivial Hono server, each in its own process. */
export async function startRig({ keep, profile }: { keep?: string; profile?: string }) {
  const databaseUrl = await startPostgres(keep);
  const nodeOptions = profile ? ["--cpu-prof", `--cpu-prof-dir=${profile}`] : [];
  const settings = {
    ...TEST_SETTINGS,
    DATABASE_URL: databaseUrl,
    NODE_OPTIONS: "--max-old-space-size=512",
    KEEPLINE_WORKERS: "2",
    KEEPLINE_LEDGER_DAYS: "365",
    KEEPLINE_MONTHLY_TOKENS: String(1e15),
    KEEPLINE_REQUESTS_PER_MINUTE: String(1e9),
  };
  const [keepline, hono] = await Promise.all([
    startProcess("./keepline-process.ts", settings, ["--expose-gc", ...nodeOptions]),
    startProcess("./hono-process.ts"),
  ]);
  const sql = postgres(databaseUrl, { onnotice: () => {} });
  return {
    url: keepline.url,
    honoUrl: hono.url,
    sql,
    signUp: (fields?: { email: string }) => signUpTenant(keepline.url, fields),
    /** In bytes, after a garbage collection in the server's own process. */
    async readMemory() {
      keepline.child.send("memory");
      const [heapUsed] = await once(keepline.child, "message");
      return { heapUsed: Number(heapUsed), resident: await readResidentBytes(keepline.child.pid) };
    },
    async stop(): Promise<void> {
      await Promise.all([sql.end(), keepline.stop(), hono.stop()]);
    },
  };
}

/** Of a process and its children together. */
async function readResidentBytes(pid: number | undefined): Promise<number> {
  const { stdout } = await promisify(execFile)("ps", ["-A", "-o", "pid=,ppid=,rss="]);
  return stdout
    .split("\n")
    .map((line) => line.trim().split(/\s+/).map(Number))
    .reduce(
      (sum, [own, parent, kilobytes = 0]) => sum + (own === pid || parent === pid ? 1024 * kilobytes : 0),
      0,
    );
}

export async function startProcess(
  file: string,
  env: Record<string, string> = {},
  nodeOptions: string[] = [],
) {
  const child = fork(new URL(file, import.meta.url), {
    env: { PATH: process.env.PATH, ...env },
    execArgv: [...process.execArgv, ...nodeOptions],
  });
  const exited = once(child, "exit");
  const [url] = await Promise.race([once(child, "message"), exited]);
  if (typeof url !== "string") throw new Error(`${file} did not start.`);
  async function stop(): Promise<void> {
    if (child.connected) child.disconnect();
    await exited;
  }
  return { url, child, stop };
}
