import { report } from "../report.ts";
import { printMessage } from "./message.ts";
import { readMessages } from "./read-messages.ts";
import { Relay, type RelayOptions } from "./relay.ts";
import { Tasks } from "./tasks.ts";
import type { Connect } from "./upstream.ts";

/** Serves a wrapped server on standard input and output until it closes, and gives the status to exit with. */
export async function wrapServer(
  connect: Connect,
  options: Omit<RelayOptions, "toServer" | "toClient">,
): Promise<number> {
  const fromClient = new Tasks();
  const fromServer = new Tasks();
  const upstream = connect((message) => fromServer.add(relay.fromServer(message)));
  const relay = new Relay({
    ...options,
    toServer: upstream.send,
    toClient: (message) => process.stdout.write(`${printMessage(message)}\n`),
  });

  readMessages(process.stdin, (message) => fromClient.add(relay.fromClient(message)))
    .then(() => fromClient.settled())
    .catch(report)
    .finally(upstream.end);
  const status = await upstream.closed;
  await fromServer.settled();
  return status;
}
