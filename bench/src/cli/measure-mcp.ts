import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { sampleOutput } from "@keepline/testing";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { median } from "../load/finding.ts";

const CALLS = 15;
const SIZES = { "0.5 KB": 500, "40 KB": 40_000, "400 KB": 400_000 };

/** The median time of a read from the filesystem server, directly and through the wrapper with its local engine. */
export async function measureMcp(keepline: string, folder: string, env: Record<string, string>) {
  const server = [
    createRequire(import.meta.url).resolve("@modelcontextprotocol/server-filesystem/dist/index.js"),
    folder,
  ];
  const [direct, wrapped] = await Promise.all([
    connect(server, env),
    connect([keepline, "mcp", process.execPath, ...server], env),
  ]);
  const rows: Record<string, object> = {};
  try {
    for (const [size, length] of Object.entries(SIZES)) {
      const path = join(folder, "read.log");
      writeFileSync(path, sampleOutput("log", length));
      const directMs = await timeReads(direct, { path });
      const wrappedMs = await timeReads(wrapped, { path, intent: "which requests failed?" });
      const [a, b, ratio] = [directMs, wrappedMs, wrappedMs / directMs].map((value) =>
        Number(value.toFixed(1)),
      );
      rows[`MCP read, ${size}`] = { "direct ms": a, "wrapped ms": b, "× direct": ratio };
    }
    return rows;
  } finally {
    await Promise.all([direct.close(), wrapped.close()]);
  }
}

async function connect(args: string[], env: Record<string, string>): Promise<Client> {
  const client = new Client({ name: "bench", version: "1.0.0" });
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env, stderr: "ignore" }));
  await client.listTools();
  return client;
}

async function timeReads(client: Client, args: Record<string, string>): Promise<number> {
  const times: number[] = [];
  while (times.length < CALLS) {
    const start = performance.now();
    await client.callTool({ name: "read_text_file", arguments: args });
    times.push(performance.now() - start);
  }
  return median(times);
}
