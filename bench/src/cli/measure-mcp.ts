import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { sampleOutput } from "@keepline/testing";
import { Client, StreamableHTTPClientTransport, type Transport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { median, timeMs } from "../load/finding.ts";
import { INTENT, rounded, SIZES, type Workbench } from "./workbench.ts";

const CALLS = 9;
const TOOL = "read_text_file";
const FILESYSTEM_SERVER = createRequire(import.meta.url).resolve(
  "@modelcontextprotocol/server-filesystem/dist/index.js",
);

/** The median time of reading a file, directly and through the wrapper with its local engine. */
export async function measureMcp({ capped, env, folder, write, peakMb }: Workbench) {
  const stdio = (args: string[]) =>
    new StdioClientTransport({ command: process.execPath, args, env, stderr: "ignore" });
  const http = serveFiles();
  await once(http, "listening");
  const url = `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
  const ways = {
    stdio: {
      direct: () => stdio([FILESYSTEM_SERVER, folder]),
      wrap: [process.execPath, FILESYSTEM_SERVER, folder],
    },
    HTTP: { direct: () => new StreamableHTTPClientTransport(new URL(url)), wrap: ["--url", url] },
  };

  const rows: Record<string, object> = {};
  try {
    for (const [size, length] of Object.entries({ "0.5 KB": 500, ...SIZES })) {
      const paths = Array.from({ length: CALLS }, (_, n) =>
        write(`${n}.log`, sampleOutput("log", length, n)),
      );
      for (const [way, { direct, wrap }] of Object.entries(ways)) {
        const plain = await timeReads(direct(), paths);
        const wrapped = await timeReads(stdio([...capped, "mcp", ...wrap]), paths, INTENT);
        rows[`MCP over ${way}, ${size}`] = {
          "direct ms": rounded(plain.readMs),
          "wrapped ms": rounded(wrapped.readMs),
          "ms added to the start": Math.round(wrapped.startMs - plain.startMs),
          "peak MB": peakMb(),
        };
      }
    }
    const alone = await timeReads(stdio([...capped, "mcp"]), []);
    return {
      ...rows,
      "MCP alone": { "ms added to the start": Math.round(alone.startMs), "peak MB": peakMb() },
    };
  } finally {
    http.close();
  }
}

async function timeReads(transport: Transport, paths: string[], intent?: string) {
  const client = new Client({ name: "bench", version: "1.0.0" });
  try {
    const startMs = await timeMs(() => client.connect(transport).then(() => client.listTools()));
    const times: number[] = [];
    for (const path of paths)
      times.push(await timeMs(() => client.callTool({ name: TOOL, arguments: { path, intent } })));
    return { startMs, readMs: median(times) };
  } finally {
    await client.close();
  }
}

/** The least that a Streamable HTTP server must do to offer that tool. */
function serveFiles() {
  return createServer(async (request, response) => {
    if (request.method !== "POST") return response.writeHead(405).end();
    const { id, method, params } = JSON.parse(await text(request));
    const results: Record<string, () => object> = {
      initialize: () => ({
        ...params,
        capabilities: { tools: {} },
        serverInfo: { name: "files", version: "1.0.0" },
      }),
      "tools/list": () => ({ tools: [{ name: TOOL, inputSchema: { type: "object" } }] }),
      "tools/call": () => ({
        content: [{ type: "text", text: readFileSync(params.arguments.path, "utf8") }],
      }),
    };
    const result = results[method]?.();
    if (!result) return response.writeHead(202).end();
    return response
      .setHeader("content-type", "application/json")
      .end(JSON.stringify({ jsonrpc: "2.0", id, result }));
  }).listen(0, "127.0.0.1");
}
