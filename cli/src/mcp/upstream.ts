import type { Message } from "./message.ts";

/** The wrapped server. */
export interface Upstream {
  /** @param inputSchema Of the tool that the message calls. */
  send(message: Message, inputSchema?: unknown): void;
  /** Tells the server that the client has gone. */
  end(): void;
  /** The status to exit with, once the server's last message is in. */
  closed: Promise<number>;
}

export type Receive = (message: Message) => void;

export type Connect = (receive: Receive) => Upstream;
