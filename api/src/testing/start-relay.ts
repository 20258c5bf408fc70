import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { pipeline } from "node:stream";

/** Relays TCP to a test's own server, until the test takes it down. `url` is `target` by way of the relay. */
export async function startRelay(target: string) {
  const { hostname, port } = new URL(target);
  const sockets = new Set<Socket>();
  let isUp = true;
  const relay = createServer((socket) => {
    if (!isUp) return socket.resetAndDestroy();
    sockets.add(socket);
    pipeline(socket, connect(Number(port), hostname), socket, () => sockets.delete(socket));
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");

  function setUp(up: boolean): void {
    isUp = up;
    if (!up) for (const socket of sockets) socket.destroy();
  }
  return {
    url: Object.assign(new URL(target), { host: `127.0.0.1:${(relay.address() as AddressInfo).port}` }).href,
    setUp,
    close() {
      setUp(false);
      relay.close();
    },
  };
}
