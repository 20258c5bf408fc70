// The commands and their help. Each one's code is imported only when it runs, so that all start quickly.
import { Argument, Command } from "commander";
import { version } from "../../package.json" with { type: "json" };
import {
  budgetOption,
  encodingOption,
  intentOption,
  jsonOption,
  repeated,
  wholeNumber,
  withToolOptions,
  withViewOptions,
} from "./options.ts";

export const program = new Command("keepline")
  .description("Shrinks AI agents' tool results by relevance.")
  .version(version)
  .enablePositionalOptions()
  .exitOverride()
  .showHelpAfterError("(add --help for the usage)")
  .addHelpText(
    "after",
    `
Environment:
  KEEPLINE_API_KEY    use a Keepline server; without it, all work stays on this machine
  KEEPLINE_URL        that server (default: http://127.0.0.1:8787)
  KEEPLINE_STORE_DIR  where originals are kept for expand (default: your cache folder)

Exit status: 0 on success, 1 on failure, 2 on wrong usage.`,
  );

function command(name: string, description: string, ...examples: string[]): Command {
  const lines = examples.map((example) => `  keepline ${example}`).join("\n");
  return program.command(name).description(description).addHelpText("after", `\nExamples:\n${lines}`);
}

withViewOptions(
  command(
    "shrink",
    "print a short view of a file or of standard input",
    'shrink build.log --intent "why did the build fail?"',
    "shrink orders.json --budget 600 --json",
  ),
)
  .argument("[file]", "what to shrink (default: standard input)")
  .addOption(encodingOption())
  .action(async (file, options) => (await import("./commands/shrink.ts")).shrink(file, options));

withViewOptions(
  command(
    "run",
    "run a command, print a view of its output, and exit with its status",
    'run --intent "which tests fail?" -- npm test',
  ),
)
  .argument("<command...>", "the command and its arguments")
  .passThroughOptions()
  .action(async (words, options) => (await import("./commands/run.ts")).run(words, options));

command(
  "expand",
  "read what a view left out; with no option, the whole original",
  "expand kl_… --lines 120-180",
  'expand kl_… --question "which test failed first?"',
)
  .argument("<ref>", "the reference that the view names")
  .option("-q, --question <text>", "the parts that best answer this")
  .option("-l, --lines <range>", "lines, numbered as in the markers")
  .option("--pattern <regex>", "matching lines and their neighbours")
  .option("--path <path>", "a part of JSON, such as items[3].owner")
  .option("--where <conditions>", 'the rows that match, such as "status = open and total > 5"')
  .option("--count <column>", 'count the rows for each value of a column, or all with "*"')
  .option("--sum <column>", "add up a column")
  .option("--sort <column>", 'order the rows, such as "total desc"')
  .option("--page <number>", "only this page", wholeNumber(1))
  .action(async (ref, options) => (await import("./commands/expand.ts")).expand(ref, options));

command(
  "compress",
  "reduce a document to its key sentences or to a summary",
  "compress notes.md",
  "compress notes.md --layer 2 --output summary.txt",
)
  .argument("[file]", "what to compress (default: standard input)")
  .option("--layer <number>", "0: the text, 1: key sentences, 2: a summary", wholeNumber(0, 2), 1)
  .option("-o, --output <file>", "write to this file")
  .option("--ratio <share>", "layer 1's share of the tokens (default: 0.3)", Number)
  .addOption(intentOption())
  .addOption(budgetOption())
  .addOption(encodingOption())
  .option("--json", "print every layer, with its source ranges, as JSON")
  .action(async (file, options) => (await import("./commands/compress.ts")).compress(file, options));

command(
  "benchmark",
  "measure the sizes and times that Keepline gives on your own file",
  'benchmark build.log --intent "why did the build fail?"',
)
  .argument("<file>", "what to measure on")
  .addOption(intentOption())
  .addOption(encodingOption())
  .addOption(jsonOption())
  .action(async (file, options) => (await import("./commands/benchmark.ts")).benchmark(file, options));

withToolOptions(
  command(
    "mcp",
    "wrap an MCP server so that its results are shrunk; alone, offer just `expand`",
    "mcp -- npx -y @modelcontextprotocol/server-filesystem .",
    'mcp --url https://example.com/mcp --header "Authorization: Bearer $TOKEN"',
  ),
  "mcp",
)
  .argument("[command...]", "the command that starts the server")
  .passThroughOptions()
  .option("--url <url>", "a Streamable HTTP server to wrap instead")
  .option("--header <line>", 'a "Name: value" header for that server (repeatable)', repeated)
  .action(async (words, options) => (await import("./commands/mcp.ts")).mcp(words, options));

withToolOptions(
  command(
    "hook",
    "Claude Code's PostToolUse and PreToolUse hook; `setup claude-code` installs it",
    'hook --exclude "customers/" < event.json',
  ),
  "claude-code",
).action(async (options) => (await import("./commands/hook.ts")).hook(options));

command(
  "setup",
  "show the settings that connect a coding agent, and on request write them",
  "setup claude-code",
  "setup codex --write",
)
  .addArgument(new Argument("<agent>").choices(["claude-code", "codex"]))
  .option("--write", "add them to your settings, keeping what is there")
  .option("--project", "Claude Code: for the project in this folder, not for your user")
  .action(async (agent, options) => (await import("./commands/setup.ts")).setup(agent, options));

command(
  "serve",
  "serve the API, the gateway and the dashboard; settings come from the environment",
  "serve --port 8080",
)
  .option("--port <number>", "overrides PORT (default: 8787)")
  .option("--host <address>", "overrides HOST (default: 127.0.0.1)")
  .action(async (options) => (await import("./commands/serve.ts")).serve(options));

command("demo", "fill a separate demo workspace by shrinking sample outputs", "demo").action(async () =>
  (await import("./commands/demo.ts")).demo(),
);

const admin = command(
  "admin",
  "manage a server's workspaces, with the same environment as `serve`",
  "admin workspaces",
  "admin plan ws_… --monthly-tokens 200000000",
);
const operator = () => import("./commands/admin.ts");
const limit = (text: string) => (text === "default" ? text : wholeNumber(0)(text));

admin
  .command("workspaces")
  .description("list the workspaces")
  .addOption(jsonOption())
  .action(async (options) => (await operator()).listWorkspaces(options));
admin
  .command("plan <workspace>")
  .description("set a workspace's limits")
  .option("--monthly-tokens <number>", 'input tokens a month, or "default"', limit)
  .option("--requests-per-minute <number>", 'requests a minute for each key, or "default"', limit)
  .action(async (id, options) => (await operator()).setPlan(id, options));
admin
  .command("suspend <workspace>")
  .description("refuse a workspace's keys")
  .action(async (id) => (await operator()).setSuspended(id, true));
admin
  .command("resume <workspace>")
  .description("end a suspension")
  .action(async (id) => (await operator()).setSuspended(id, false));
admin
  .command("reset-password <email>")
  .description("print a link that sets a new password")
  .action(async (email) => (await operator()).resetPassword(email));
admin
  .command("invite <name>")
  .description("make a workspace of this name, and print the link that invites its owner")
  .action(async (name) => (await operator()).inviteOwner(name));
