import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";

/** A relay in front of Postgres that counts each time a connection speaks after listening. */
export async function countRoundTrips(databaseUrl: string) {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port), noDelay: true };
  let roundTrips = 0;
  const relay = createServer({ noDelay: true }, (client) => {
    const database = connect(target);
    let isWaiting = false;
    client.on("data", () => {
      if (!isWaiting) roundTrips++;
      isWaiting = true;
    });
    database.on("data", () => {
      isWaiting = false;
    });
    client.on("error", () => database.destroy()).pipe(database);
    database.on("error", () => client.destroy()).pipe(client);
  });
  await once(relay.listen(0, "127.0.0.1").unref(), "listening");
  url.port = String((relay.address() as AddressInfo).port);

  return {
    url: url.href,
    async during(work: () => Promise<unknown>): Promise<number> {
      const before = roundTrips;
      await work();
      return roundTrips - before;
    },
  };
}
