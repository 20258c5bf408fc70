import { fromJsonSchema, McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
import { LOG, orders } from "./outputs.ts";

export const SCREENSHOT = Buffer.alloc(750_000, "pixels").toString("base64");

const order = z.strictObject({
  id: z.int(),
  customer: z.string(),
  status: z.enum(["open", "shipped"]),
  total: z.number(),
});
const listing = { inputSchema: z.strictObject({}), outputSchema: z.strictObject({ orders: z.array(order) }) };
const say = (text: string) => ({ content: [{ type: "text" as const, text }] });

let cancelled = 0;

/** A server for both protocol eras, with a tool for each kind of result. */
export function ordersServer(): McpServer {
  const server = new McpServer({ name: "orders", version: "1.0.0" });

  for (const name of ["list_orders", "export_orders"]) {
    server.registerTool(name, listing, () => ({
      ...say(JSON.stringify({ orders }, null, 2)),
      structuredContent: { orders },
      _meta: { "example.com/trace": "t-1" },
    }));
  }
  server.registerTool("count_orders", listing, () => ({
    ...say("Found 1000 orders."),
    structuredContent: { orders },
  }));
  server.registerTool("each_order", {}, () => ({
    content: orders.flatMap((each) => say(JSON.stringify(each)).content),
  }));
  server.registerTool("build", {}, () => ({
    isError: true,
    content: [...say(LOG).content, { type: "image", mimeType: "image/png", data: SCREENSHOT }],
  }));
  server.registerTool("classify", { inputSchema: z.object({ intent: z.string() }) }, ({ intent }) =>
    say(`Got ${intent}`),
  );
  server.registerTool(
    "locate",
    {
      inputSchema: fromJsonSchema(
        JSON.parse('{"type":"object","properties":{"city":{"type":"string","x-mcp-header":"City"}}}'),
      ),
    },
    (args) => say(JSON.stringify(args)),
  );
  server.registerTool("wait", {}, async ({ mcpReq }) => {
    const progressToken = mcpReq._meta?.progressToken ?? "";
    const aborted = new Promise((resolve) => mcpReq.signal.addEventListener("abort", resolve));
    await mcpReq.notify({ method: "notifications/progress", params: { progressToken, progress: 1 } });
    await aborted;
    cancelled++;
    return say("Cancelled");
  });
  server.registerTool("count_cancelled", {}, () => say(String(cancelled)));
  server.registerResource("log", "orders://log", {}, ({ href }) => ({
    contents: [{ uri: href, text: LOG }],
  }));
  return server;
}
