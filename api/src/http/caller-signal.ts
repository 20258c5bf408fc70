import { setMaxListeners } from "node:events";
import type { Socket } from "node:net";
import type { AppContext } from "./context.ts";

const signals = new WeakMap<Socket, AbortSignal>();

/**
 * Aborts when the caller has gone. In HTTP/1.1 that is when its connection closes, so a connection's requests
 * share one signal, which is costly to make. Remove any listener that you add to it.
 */
export function callerSignal({ env: { incoming } }: AppContext): AbortSignal {
  const { socket } = incoming;
  if (socket.destroyed) return AbortSignal.abort();
  let signal = signals.get(socket);
  if (!signal) {
    const controller = new AbortController();
    signal = controller.signal;
    setMaxListeners(0, signal);
    signals.set(socket, signal);
    socket.once("close", () => controller.abort());
  }
  return signal;
}
