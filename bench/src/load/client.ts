import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";

const agent = new Agent({ keepAlive: true });

/** Node's plain client, as `fetch` would add a millisecond of its own to what is measured. */
export function send(url: string, headers: Record<string, string>, body?: string | Buffer): Promise<string> {
  return new Promise((resolve, reject) => {
    request(url, { method: body ? "POST" : "GET", headers, agent }, async (response) => {
      const reply = await text(response);
      if (response.statusCode === 200) resolve(reply);
      else reject(new Error(`${url} answered ${response.statusCode}: ${reply}`));
    })
      .on("error", reject)
      .end(body);
  });
}

export function keyHeaders({ key }: { key: string }) {
  return { authorization: `Bearer ${key}`, "content-type": "application/json" };
}

/** Takes items from one source in several loops at once. */
export async function inParallel<Item>(
  loops: number,
  items: Iterator<Item>,
  work: (item: Item) => Promise<unknown>,
) {
  const loop = async () => {
    for (let next = items.next(); !next.done; next = items.next()) await work(next.value);
  };
  await Promise.all(Array.from({ length: loops }, loop));
}
