import { finished } from "node:stream/promises";
import { expandTool, readExpandArguments } from "@keepline/core/protocol";
import type { KeeplineClient } from "@keepline/sdk";
import { INVALID_PARAMS, ProtocolError, Server } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { version } from "../../../package.json" with { type: "json" };
import { expandListing } from "./tool-catalog.ts";

/** An MCP server whose one tool is `expand`, for the views that the hook and `keepline run` make. */
export async function serveExpand(keepline: KeeplineClient): Promise<void> {
  serveStdio(() => {
    const server = new Server({ name: "keepline", version }, { capabilities: { tools: {} } });
    server.setRequestHandler("tools/list", () => ({ tools: [{ name: expandTool.name, ...expandListing }] }));
    server.setRequestHandler("tools/call", async ({ params }) => {
      if (params.name !== expandTool.name)
        throw new ProtocolError(INVALID_PARAMS, `Unknown tool: ${params.name}`);
      return {
        content: [{ type: "text", text: await keepline.expand(readExpandArguments(params.arguments)) }],
      };
    });
    return server;
  });
  await finished(process.stdin);
}
