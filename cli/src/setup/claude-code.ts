import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { asObjects, asString, getAt } from "@keepline/runtime/messages";
import { TEXT_FIELDS } from "../hook/hook-event.ts";
import { append, read, set } from "./edit-json.ts";
import type { Setup } from "./settings-file.ts";

const MATCHERS = { PostToolUse: [...Object.keys(TEXT_FIELDS), "mcp__.*"].join("|"), PreToolUse: "Write" };
const EXPAND_TOOL = "mcp__keepline__expand";
const OWN_HOOK = /keepline(\.[jt]s)?['"]?\s+hook\b/;

/** The hooks, and the MCP server that gives the model `expand`. */
export function claudeCodeSetup({ project }: { project?: boolean }): Setup {
  const configDir = process.env.CLAUDE_CONFIG_DIR;
  // A project's settings are shared, so they name the command; one's own work whatever the PATH is.
  const [command = "", ...args] = project ? ["keepline"] : [process.execPath, process.argv[1] ?? ""];
  const hook = { type: "command", command: [command, ...args, "hook"].map(quote).join(" ") };

  function addHooks(text: string): string {
    for (const [event, matcher] of Object.entries(MATCHERS)) {
      const isThere = (group: unknown) =>
        asObjects(getAt(group, ["hooks"])).some((each) => OWN_HOOK.test(asString(each.command)));
      text = append(text, ["hooks", event], { matcher, hooks: [hook] }, isThere);
    }
    return append(text, ["permissions", "allow"], EXPAND_TOOL, (rule) => rule === EXPAND_TOOL);
  }

  function addServer(text: string): string {
    const path = ["mcpServers", "keepline"];
    return read(text, path) ? text : set(text, path, { type: "stdio", command, args: [...args, "mcp"] });
  }

  const settingsDir = project ? resolve(".claude") : configDir || join(homedir(), ".claude");
  return {
    files: [
      // The server comes first: no view may offer an `expand` that cannot be called.
      { path: project ? resolve(".mcp.json") : join(configDir || homedir(), ".claude.json"), add: addServer },
      { path: join(settingsDir, "settings.json"), add: addHooks },
    ],
    notes: [
      ...(project
        ? ["Everyone who uses this project needs `keepline` on their PATH, and must approve its MCP server."]
        : []),
      "Without KEEPLINE_API_KEY in Claude Code's environment, all work stays on this machine. With it, savings show on the dashboard.",
    ],
  };
}

const quote = (word: string) => (/^[\w@+:./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
