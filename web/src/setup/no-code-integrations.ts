import type { Integration } from "./integration.ts";

const INSTALL_COMMAND = {
  label: "Install, in a clone of Keepline",
  code: "npm pack\nnpm install --global ./keepline-*.tgz",
};

export const gateway: Integration = {
  id: "gateway",
  label: "Gateway",
  summary: "Any language: change the base URL and add a header. Your provider's key passes through.",
  run: "Run your agent until it uses a tool.",
  snippets: ({ url, key }) => {
    const client = (module: string, name: string, baseUrl: string) => ({
      label: `Python, for ${name}`,
      code: `from ${module} import ${name}

client = ${name}(
    base_url="${baseUrl}",
    default_headers={"X-Keepline-Key": "${key}", "X-Keepline-Agent": "my-agent"},
)`,
    });
    return [client("anthropic", "Anthropic", url), client("openai", "OpenAI", `${url}/v1`)];
  },
};

export const mcp: Integration = {
  id: "mcp",
  label: "MCP",
  summary: "Put `keepline mcp --` before any server's command, as here for the filesystem server.",
  run: "Restart your MCP client and have it read a large file.",
  snippets: ({ url, key }) => [
    INSTALL_COMMAND,
    {
      label: "Your MCP client's settings",
      code: `{
  "mcpServers": {
    "files": {
      "command": "keepline",
      "args": ["mcp", "--", "npx", "-y", "@modelcontextprotocol/server-filesystem", "."],
      "env": { "KEEPLINE_URL": "${url}", "KEEPLINE_API_KEY": "${key}" }
    }
  }
}`,
    },
  ],
};

export const claudeCode: Integration = {
  id: "claude-code",
  label: "Claude Code",
  summary: "Adds a hook and the `expand` tool, and keeps your other settings.",
  run: "Start `claude` in that terminal and have it run your tests.",
  snippets: ({ url, key }) => [
    INSTALL_COMMAND,
    {
      label: "Terminal",
      code: `export KEEPLINE_URL=${url}
export KEEPLINE_API_KEY=${key}
keepline setup claude-code --write`,
    },
  ],
};
