import { withClient } from "../client/with-client.ts";
import { CommandError, EXIT_USAGE } from "../command-error.ts";
import { httpUpstream } from "../mcp/http-upstream.ts";
import { stdioUpstream } from "../mcp/stdio-upstream.ts";
import type { Connect } from "../mcp/upstream.ts";
import { wrapServer } from "../mcp/wrap-server.ts";
import type { ToolOptions } from "../options.ts";
import { exclusions } from "../results/exclusions.ts";

interface McpOptions extends ToolOptions {
  url?: string;
  header?: string[];
}

export function mcp(command: string[], options: McpOptions): Promise<void> {
  const { full = [], exclude = [], budget, clientLimit } = options;
  const connect = chooseUpstream(command, options);
  return withClient(options, async (keepline) => {
    if (!connect) return (await import("../mcp/serve-expand.ts")).serveExpand(keepline);
    const isExcluded = await exclusions(exclude);
    process.exitCode = await wrapServer(connect, { keepline, full, budget, clientLimit, isExcluded });
  });
}

function chooseUpstream(command: string[], { url, header = [] }: McpOptions): Connect | undefined {
  if (url === undefined) {
    if (header.length > 0) throw new CommandError("--header needs --url.", EXIT_USAGE);
    return command.length > 0 ? (receive) => stdioUpstream(command, receive) : undefined;
  }
  if (command.length > 0) throw new CommandError("Give a command or --url, not both.", EXIT_USAGE);
  if (!/^https?:\/\//.test(url) || !URL.canParse(url)) {
    throw new CommandError("--url must be a URL that starts with http:// or https://.", EXIT_USAGE);
  }
  const headers = header.map((line): [string, string] => {
    const [, name, value = ""] = /^([\w-]+):\s*([ -~]*)$/.exec(line) ?? [];
    if (!name) throw new CommandError('--header must have the form "Name: value".', EXIT_USAGE);
    return [name, value];
  });
  return (receive) => httpUpstream(new URL(url), new Headers(headers), receive);
}
