import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

/** `late` lets the server decide and never passes its answer on. `half` sends the headers and half a body. */
export type Fault =
  "drop" | "stall" | "late" | "half" | { status: number; body?: unknown; headers?: Record<string, string> };

export type FaultyProxy = Awaited<ReturnType<typeof startFaultyProxy>>;

/** Stands between a client and the test's own server, records each request, and fails as it is told to. */
export async function startFaultyProxy(target: string) {
  const server = createServer(async (request, response) => {
    const { method, url: path = "", headers } = request;
    const body = await text(request).catch(() => "");
    proxy.requests.push({ path, body });
    const fault = proxy.fault(path);
    if (fault === "drop") return request.socket.destroy();
    if (fault === "stall") return;
    if (fault === "half") return response.writeHead(200).write('{"text":');
    if (fault && fault !== "late")
      return response.writeHead(fault.status, fault.headers).end(JSON.stringify(fault.body));

    const forwarded = { authorization: headers.authorization ?? "", "content-type": "application/json" };
    const reply = await fetch(target + path, { method, headers: forwarded, body: body || undefined }).catch(
      () => undefined,
    );
    if (!reply) return request.socket.destroy();
    const answer = await reply.text();
    proxy.answered++;
    if (!fault)
      response.writeHead(reply.status, { "retry-after": reply.headers.get("retry-after") ?? "" }).end(answer);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const proxy = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests: [] as { path: string; body: string }[],
    /** How many requests the server has answered. */
    answered: 0,
    fault: (_path: string): Fault | undefined => undefined,
    bodies: (path: string) =>
      proxy.requests.filter((sent) => sent.path === path).map(({ body }) => JSON.parse(body)),
    events: () => proxy.bodies("/v1/reports").flatMap(({ events }) => events),
    reset() {
      Object.assign(proxy, { requests: [], answered: 0, fault: () => undefined });
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  return proxy;
}
