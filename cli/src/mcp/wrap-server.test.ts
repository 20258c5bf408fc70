import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { serve } from "@hono/node-server";
import { FAILURE, sampleOutput } from "@keepline/testing";
import type { Client } from "@modelcontextprotocol/client";
import {
  createMcpHandler,
  isLegacyRequest,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { connect, ERAS, ORDERS_COMMAND, textOf } from "../testing/mcp-client.ts";
import { ordersServer, SCREENSHOT } from "../testing/orders-server.ts";
import { LOG, orders, ROUTINE_LINE, refIn } from "../testing/outputs.ts";
import { useSandbox } from "../testing/sandbox.ts";

const sandbox = useSandbox();
const UNKNOWN_REF = `kl_${"7".repeat(21)}`;
const { resolve } = createRequire(import.meta.url);

/** Requests of the older era get a session, as servers of that era give one. */
async function serveOrders() {
  const modern = createMcpHandler(ordersServer);
  const session = new WebStandardStreamableHTTPServerTransport({
    sessionIdGenerator: () => crypto.randomUUID(),
  });
  await ordersServer().connect(session);
  async function fetch(request: Request) {
    if (request.headers.get("authorization") !== "Bearer token")
      return new Response("Who are you?", { status: 401 });
    return (await isLegacyRequest(request)) ? session.handleRequest(request) : modern.fetch(request);
  }
  const server = serve({ fetch, port: 0, hostname: "127.0.0.1", overrideGlobalObjects: false });
  await once(server, "listening");
  return { url: `http://127.0.0.1:${server.address().port}/mcp`, close: () => server.close() };
}

describe.each(
  ERAS.flatMap((era) => [
    [era, "stdio"],
    [era, "HTTP"],
  ]),
)("a server of %s over %s", (era, transport) => {
  let client: Client;
  let http: Awaited<ReturnType<typeof serveOrders>> | undefined;
  const call = (name: string, args = {}) => client.callTool({ name, arguments: args });

  beforeAll(async () => {
    http = transport === "HTTP" ? await serveOrders() : undefined;
    const upstream = http
      ? ["--url", http.url, "--header", "Authorization: Bearer token"]
      : ["--", ...ORDERS_COMMAND];
    client = await connect(sandbox, ["--budget", "2000", "--full", "export_orders", ...upstream], era);
  });
  afterAll(async () => {
    await client?.close();
    http?.close();
  });

  test("lists expand last, and an optional intent", async () => {
    const { tools } = await client.listTools();
    expect(client.getNegotiatedProtocolVersion()).toBe(era);
    expect(tools.at(-1).name).toBe("expand");
    expect(tools[0].inputSchema.properties).toHaveProperty("intent");
    expect(tools[0].inputSchema.required ?? []).toEqual([]);
  });

  test("shrinks both forms of a structured result, and keeps its _meta", async () => {
    const result = await call("list_orders", { intent: "the order of Zanzibar Spice Traders" });
    const structured = JSON.stringify(result.structuredContent);
    expect(structured).toContain("Zanzibar Spice Traders");
    expect(structured.length).toBeLessThan(JSON.stringify(orders).length / 3);
    expect(JSON.parse(textOf(result))).toEqual(result.structuredContent);
    expect(result._meta).toMatchObject({ "example.com/trace": "t-1" });
    expect(textOf(await call("expand", { ref: refIn(structured), path: "orders[400]" }))).toContain(
      "Customer 400",
    );
  });

  test("keeps a summary beside the records that it shrinks", async () => {
    const result = await call("count_orders");
    expect(textOf(result)).toBe("Found 1000 orders.");
    expect(JSON.stringify(result.structuredContent)).toMatch(/kl_\d+/);
  });

  test("reads a block for each item as one list", async () => {
    const result = await call("each_order", { intent: "Zanzibar" });
    expect(result.content).toHaveLength(1);
    expect(textOf(result)).toContain("Zanzibar Spice Traders");
  });

  test("leaves a tool marked full whole, with its schema", async () => {
    const { tools } = await client.listTools();
    expect(tools.find(({ name }) => name === "export_orders").outputSchema.required).toEqual(["orders"]);
    expect((await call("export_orders")).structuredContent).toEqual({ orders });
  });

  test("shrinks a failure's text, and keeps its flag and its image", async () => {
    const result = await call("build", { intent: "why did the build fail?" });
    expect(result.isError).toBe(true);
    expect(textOf(result)).toContain(FAILURE);
    expect(textOf(result)).not.toContain(ROUTINE_LINE);
    expect(result.content[1]).toEqual({ type: "image", mimeType: "image/png", data: SCREENSHOT });
    expect(textOf(await call("expand", { ref: refIn(textOf(result)), lines: "301-301" }))).toContain(
      ROUTINE_LINE,
    );
  });

  test("removes only the intent that it added", async () => {
    expect(textOf(await call("locate", { city: "São Paulo", intent: "where?" }))).toBe(
      '{"city":"São Paulo"}',
    );
    expect(textOf(await call("classify", { intent: "a refund" }))).toBe("Got a refund");
  });

  test("relays progress and cancellation", async () => {
    const before = Number(textOf(await call("count_cancelled")));
    const abort = new AbortController();
    const waiting = client.callTool(
      { name: "wait" },
      { signal: abort.signal, onprogress: () => abort.abort("enough") },
    );
    await expect(waiting).rejects.toThrow("enough");
    await expect
      .poll(async () => textOf(await call("count_cancelled")), { timeout: 10_000 })
      .toBe(String(before + 1));
  });

  test("relays resources and errors", async () => {
    expect((await client.readResource({ uri: "orders://log" })).contents[0].text).toBe(LOG);
    await expect(call("missing")).rejects.toThrow(/missing/);
  });
});

describe("the filesystem server", () => {
  let client: Client;
  const read = (path: string, name = "read_text_file") =>
    client.callTool({ name, arguments: { path, intent: "why did the build fail?" } });

  const call = async (name: string, args: object) => textOf(await client.callTool({ name, arguments: args }));

  async function start() {
    const server = resolve("@modelcontextprotocol/server-filesystem/dist/index.js");
    client = await connect(sandbox, ["--", process.execPath, server, sandbox.home]);
  }
  beforeAll(start);
  afterAll(() => client?.close());

  test("gives one view in both forms, within the tool's own schema", async () => {
    const { tools } = await client.listTools();
    expect(tools.find(({ name }) => name === "read_text_file").outputSchema.required).toEqual(["content"]);
    const result = await read(sandbox.write("build.log", LOG));
    expect(textOf(result)).toContain(FAILURE);
    expect(textOf(result).length).toBeLessThan(LOG.length / 4);
    expect(result.structuredContent).toEqual({ content: textOf(result) });
  });

  test("leaves a source file whole, and writes just what the model wrote", async () => {
    const source = sampleOutput("code", 8000);
    const path = sandbox.write("pricing.py", source);
    expect((await read(path)).structuredContent).toEqual({ content: source });

    const content = `[Keepline view, source intact: expand ref ${UNKNOWN_REF} for cuts]\n${source}`;
    await call("write_file", { path, content, intent: "add a note" });
    expect(readFileSync(path, "utf8")).toBe(content);
  });

  test("tells the model to run the tool again when a reference is invented or has expired", async () => {
    expect(await call("expand", { ref: UNKNOWN_REF })).toMatch(/expired.*again/s);
  });

  test("lists the same tools after a restart, and an old view's reference gives the same uncut text", async () => {
    const listed = async () => JSON.stringify(await client.listTools());
    const firstList = await listed();
    const ref = refIn(textOf(await read(sandbox.write("old.log", LOG))));
    const firstPage = await call("expand", { ref });
    expect(await listed()).toBe(firstList);
    expect(firstPage.startsWith(LOG.slice(0, 10_000))).toBe(true);

    await client.close();
    await start();
    expect(await listed()).toBe(firstList);
    expect(await call("expand", { ref })).toBe(firstPage);
  });

  test("leaves an image whole in both forms", async () => {
    const result = await read(
      sandbox.write("page.png", Buffer.from(SCREENSHOT, "base64")),
      "read_media_file",
    );
    expect(result.structuredContent).toEqual({ content: result.content });
    expect(result.content[0].data).toBe(SCREENSHOT);
  });

  test("leaves a file of secrets alone", async () => {
    expect(textOf(await read(sandbox.write(".env.local", LOG)))).toBe(LOG);
  });
});

describe.each(ERAS)("alone, with a client of %s", (era) => {
  test("offers just expand, whose pages join into what another command cut", async () => {
    const output = JSON.stringify({ orders });
    const ref = refIn((await sandbox.keepline(["shrink"], { input: output })).stdout);
    const client = await connect(sandbox, [], era);
    try {
      expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(["expand"]);
      const pages = [];
      do
        pages.push(
          textOf(await client.callTool({ name: "expand", arguments: { ref, page: pages.length + 1 } })),
        );
      while (pages.at(-1).includes("[More follows"));
      expect(pages.length).toBeGreaterThan(2);
      expect(pages.map((page) => page.replace(/\n\[More follows.*$/, "")).join("")).toBe(output);
    } finally {
      await client.close();
    }
  });
});
