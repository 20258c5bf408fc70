import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import { CommandError } from "./command-error.ts";

const FORWARDED_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Passes signals on to a command while it runs, and gives its exit status as a shell would. */
export async function superviseChild(child: ChildProcess): Promise<number> {
  const program = child.spawnfile;
  await once(child, "spawn").catch(({ code }: NodeJS.ErrnoException) => {
    throw code === "ENOENT"
      ? new CommandError(`Cannot run "${program}": there is no such command.`, 127)
      : new CommandError(`Cannot run "${program}": ${code === "EACCES" ? "permission denied" : code}.`, 126);
  });

  const forward = (signal: NodeJS.Signals) => child.kill(signal);
  for (const signal of FORWARDED_SIGNALS) process.on(signal, forward);
  const [status, endedBy] = (await once(child, "exit")) as [number, NodeJS.Signals | null];
  for (const signal of FORWARDED_SIGNALS) process.off(signal, forward);
  return endedBy ? 128 + constants.signals[endedBy] : status;
}
