import { spawn } from "node:child_process";
import { superviseChild } from "../supervise-child.ts";
import { printMessage } from "./message.ts";
import { readMessages } from "./read-messages.ts";
import type { Receive, Upstream } from "./upstream.ts";

export function stdioUpstream([program = "", ...args]: string[], receive: Receive): Upstream {
  // The server is someone else's program, and has no use for the key.
  const env = { ...process.env, KEEPLINE_API_KEY: undefined };
  const child = spawn(program, args, { env, stdio: ["pipe", "pipe", "inherit"] });
  // Writing to a server that has died fails; its exit status tells the client.
  child.stdin.on("error", () => {});

  return {
    send: (message) => void child.stdin.write(`${printMessage(message)}\n`),
    end: () => child.stdin.end(),
    closed: Promise.all([superviseChild(child), readMessages(child.stdout, receive)]).then(
      ([status]) => status,
    ),
  };
}
