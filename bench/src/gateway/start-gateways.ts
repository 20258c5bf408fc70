import type { ChildProcess } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { sender, signUpTenant } from "@keepline/api/testing";
import { startMockProvider } from "@keepline/testing";
import { tokenize } from "../cases/index.ts";
import { type Finding, whole } from "../load/finding.ts";
import { startPostgres } from "../load/start-postgres.ts";
import { startProcess } from "../load/start-rig.ts";

const MODEL_WAIT_MS = 120_000;
const HEAP_MEGABYTES = 512;

export type Gateways = Awaited<ReturnType<typeof startGateways>>;

/** Postgres, a provider that counts real tokens, and a first instance with the default settings. */
export async function startGateways(nodeOptions: string[]) {
  const databaseUrl = await startPostgres();
  const provider = await startMockProvider({
    requireStablePrefix: false,
    countTokens: (text) => tokenize(text).length,
  });
  const { HOME = "", HF_ENDPOINT = "", KEEPLINE_MODEL_DIR = "" } = process.env;
  const settings = {
    HOME,
    HF_ENDPOINT,
    KEEPLINE_MODEL_DIR,
    PORT: "0",
    DATABASE_URL: databaseUrl,
    KEEPLINE_WORKERS: "1",
    KEEPLINE_OPENAI_URL: provider.openaiUrl,
    KEEPLINE_ANTHROPIC_URL: provider.anthropicUrl,
    KEEPLINE_MONTHLY_TOKENS: String(1e15),
    KEEPLINE_REQUESTS_PER_MINUTE: String(1e9),
  };

  async function startInstance(changes: Record<string, string> = {}) {
    const instance = await startProcess("./keepline-process.ts", { ...settings, ...changes }, [
      `--max-old-space-size=${HEAP_MEGABYTES}`,
      ...nodeOptions,
    ]);
    const deadline = Date.now() + MODEL_WAIT_MS;
    while ((await sender(instance.url)("GET", "/health")).body.scorer !== "balanced") {
      if (Date.now() > deadline) throw new Error("The default scorer's model did not load.");
      await sleep(200);
    }
    return instance;
  }

  const first = await startInstance();
  return {
    databaseUrl,
    provider,
    first,
    startInstance,
    readPeakMemory,
    signUp: () => signUpTenant(first.url),
  };
}

/** Of the process that answers requests, as Linux reports it. */
function readPeakMemory({ child }: { child: ChildProcess }): Finding {
  const megabytes = (field: string) =>
    Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))?.[1]) /
    1024;
  return {
    measure: `The server's peak memory, with a heap of ${HEAP_MEGABYTES} MB at most`,
    keepline: `${whole(megabytes("VmHWM"))} MB`,
    baseline: `${whole(megabytes("VmRSS"))} MB at the end`,
    target: "1,024 MB",
    met: megabytes("VmHWM") <= 1024,
  };
}
