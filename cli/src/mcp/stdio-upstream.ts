import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { startChild } from "../child/start-child.ts";
import { printMessage } from "./message.ts";
import { readMessages } from "./read-messages.ts";
import type { Receive, Upstream } from "./upstream.ts";

export function stdioUpstream(command: string[], receive: Receive): Upstream {
  // The server is someone else's program, and has no use for the key.
  const env = { ...process.env, KEEPLINE_API_KEY: undefined };
  const { child, exited } = startChild(command, { env, stdio: ["pipe", "pipe", "inherit"] });
  const { stdin, stdout } = child as ChildProcessWithoutNullStreams;
  // Writing to a server that has died fails; its exit status tells the client.
  stdin.on("error", () => {});

  return {
    send: (message) => void stdin.write(`${printMessage(message)}\n`),
    end: () => stdin.end(),
    closed: Promise.all([exited, readMessages(stdout, receive)]).then(([status]) => status),
  };
}
