import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { median, timeMs } from "../load/finding.ts";

const DONE = { choices: [{ message: { role: "assistant", content: "Done." }, finish_reason: "stop" }] };

/** A provider that does no work and always gives its `reply`, so that a difference in time is the gateway's alone. */
export async function startInstantProvider() {
  const server = createServer((request, response) => {
    const { type, body } = provider.reply;
    request.resume().on("end", () => response.writeHead(200, { "content-type": type }).end(body));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const provider = {
    url,
    settings: { KEEPLINE_OPENAI_URL: `${url}/v1`, KEEPLINE_ANTHROPIC_URL: url },
    reply: { type: "application/json", body: Buffer.from(JSON.stringify(DONE)) },
  };
  return provider;
}

export async function post(
  url: string,
  headers: Record<string, string>,
  body: string,
): Promise<Buffer<ArrayBuffer>> {
  const response = await fetch(url, { method: "POST", headers, body });
  const bytes = Buffer.from(await response.arrayBuffer());
  if (!response.ok) throw new Error(bytes.toString());
  return bytes;
}

/** Sends one request by turns to the provider and through the gateway. The first half of the repeats only warms up. */
export async function timeAdded(
  send: (url: string) => Promise<unknown>,
  { provider, gateway, repeats }: { provider: string; gateway: string; repeats: number },
): Promise<{ without: number; added: number }> {
  const pairs = [];
  for (let repeat = 0; repeat < repeats; repeat++)
    pairs.push({ without: await timeMs(() => send(provider)), through: await timeMs(() => send(gateway)) });
  const warm = pairs.slice(repeats >> 1);
  const without = median(warm.map((pair) => pair.without));
  return { without, added: median(warm.map(({ through }) => through)) - without };
}
