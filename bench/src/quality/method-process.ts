import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import type { Case } from "../cases/index.ts";
import type { Split } from "../fit/folds.ts";

export const METHODS = {
  "first-and-last": { runs: "node", hasBudget: true, hasDefault: false },
  "bm25-chunks": { runs: "node", hasBudget: true, hasDefault: false },
  tooltrim: { runs: "python", hasBudget: true, hasDefault: true },
  headroom: { runs: "python", hasBudget: false, hasDefault: true },
  fast: { runs: "node", hasBudget: true, hasDefault: true },
  balanced: { runs: "node", hasBudget: true, hasDefault: true },
  best: { runs: "node", hasBudget: true, hasDefault: true },
} as const;
export type MethodName = keyof typeof METHODS;

export const SPLITS: readonly Split[] = ["group", "suite"];

export interface Request {
  case: Omit<Case, "evidence">;
  /** Unset: the method's default settings. */
  budget?: number;
}

/** A process's first line. */
export interface Greeting {
  available: boolean;
  /** How the method is set up, or why it cannot run. */
  note?: string;
}

export interface Reply {
  text: string;
  /** Measured inside the process, around the call alone. */
  ms: number;
  peakMegabytes?: number;
}

export interface MethodProcess extends Greeting {
  name: MethodName;
  run(request: Request): Promise<Reply>;
  stop(): void;
}

/** Each method has a process of its own, so that none is timed on caches that another has warmed. */
export async function startMethod(
  name: MethodName,
  { python = "python3", heldOut = "none" } = {},
): Promise<MethodProcess> {
  const beside = (file: string) => fileURLToPath(new URL(file, import.meta.url));
  const [command = "", ...args] =
    METHODS[name].runs === "node"
      ? [process.execPath, ...process.execArgv, beside("serve-method.ts")]
      : [python, beside("peers.py")];
  const child = spawn(command, [...args, name, heldOut], { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();

  async function nextReply() {
    const { value, done } = await lines.next();
    if (done) throw new Error(`The process of ${name} ended early.`);
    return JSON.parse(value);
  }

  const greeting = await new Promise<Greeting>((resolve, reject) => {
    child.on("error", (error) => resolve({ available: false, note: error.message }));
    child.on("spawn", () => nextReply().then(resolve, reject));
  });
  return {
    ...greeting,
    name,
    run(request) {
      child.stdin.write(`${oneLineJson(request)}\n`);
      return nextReply();
    },
    stop: () => child.stdin.end(),
  };
}

/** Newer versions of readline also end a line at U+2028 and U+2029. */
export function oneLineJson(value: unknown): string {
  return JSON.stringify(value).replace(
    /[\u2028\u2029]/g,
    (separator) => `\\u${separator.charCodeAt(0).toString(16)}`,
  );
}
