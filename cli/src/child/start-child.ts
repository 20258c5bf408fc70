import type { ChildProcess, SpawnOptions } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import spawn from "cross-spawn";
import { CommandError } from "../command-error.ts";

const FORWARDED_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Starts a command without a shell, also one such as `npx`, which on Windows is a script. */
export function startChild([program = "", ...args]: string[], options: SpawnOptions) {
  const child = spawn(program, args, options);
  const exited = supervise(child).catch(({ code }: NodeJS.ErrnoException) => {
    throw code === "ENOENT"
      ? new CommandError(`Cannot run "${program}": there is no such command.`, 127)
      : new CommandError(`Cannot run "${program}": ${code === "EACCES" ? "permission denied" : code}.`, 126);
  });
  return { child, exited };
}

/** Passes signals on while the command runs, and gives its exit status as a shell would. */
async function supervise(child: ChildProcess): Promise<number> {
  // On Windows the console tells the command itself, and any signal sent to it would kill it outright.
  const forward = (signal: NodeJS.Signals) => process.platform === "win32" || child.kill(signal);
  for (const signal of FORWARDED_SIGNALS) process.on(signal, forward);
  try {
    const [status, endedBy] = (await once(child, "exit")) as [number, NodeJS.Signals | null];
    return endedBy ? 128 + constants.signals[endedBy] : status;
  } finally {
    for (const signal of FORWARDED_SIGNALS) process.off(signal, forward);
  }
}
