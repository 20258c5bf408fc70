import { once } from "node:events";
import type { RunOptions, Sandbox } from "./sandbox.ts";

export type Product = Awaited<ReturnType<typeof startProduct>>;

/** Starts the built server as a user would, on a free port, and waits until it prints its address. */
export async function startProduct(
  sandbox: Sandbox,
  command = ["keepline", "serve"],
  options: RunOptions = {},
) {
  const child = sandbox.start(command, {
    ...options,
    env: { PORT: "0", KEEPLINE_WORKERS: "1", ...options.env },
  });
  const closed = once(child, "close");
  let output = "";
  const url = await new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk) => {
        output += chunk;
        const [, address] = /running at (\S+)\n/.exec(output) ?? [];
        if (address) resolve(address);
      });
    }
    closed.then(() => reject(new Error(`The server did not start:\n${output}`)), reject);
  });

  return {
    url,
    output: () => output,
    /** Gives the exit status. */
    async stop(): Promise<number> {
      child.kill("SIGTERM");
      return (await closed)[0];
    },
  };
}
