import { fileURLToPath } from "node:url";
import { asObjects, asString } from "@keepline/runtime/messages";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { type Sandbox, TSX } from "./sandbox.ts";

export const ERAS = ["2025-11-25", "2026-07-28"] as const;

export const ORDERS_COMMAND = [...TSX, fileURLToPath(new URL("orders-stdio.ts", import.meta.url))];

/** The real MCP client, connected to `keepline mcp`. It has listed the tools, so it validates their results. */
export async function connect(
  sandbox: Sandbox,
  args: string[],
  era: string = ERAS[0],
  env = {},
): Promise<Client> {
  const mode = era === ERAS[0] ? "legacy" : { pin: era };
  const client = new Client({ name: "test", version: "1.0.0" }, { versionNegotiation: { mode } });
  await client.connect(
    new StdioClientTransport({
      command: "keepline",
      args: ["mcp", ...args],
      env: { ...sandbox.env, ...env },
      stderr: "ignore",
    }),
  );
  await client.listTools();
  return client;
}

export const textOf = ({ content }: { content?: unknown }) => asString(asObjects(content)[0]?.text);
