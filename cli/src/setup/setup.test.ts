import { chmodSync, existsSync, lstatSync, readFileSync, rmSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { parse } from "smol-toml";
import { beforeEach, describe, expect, test } from "vitest";
import { LOG } from "../testing/outputs.ts";
import { useSandbox } from "../testing/sandbox.ts";

const sandbox = useSandbox();
const path = (name: string) => join(sandbox.home, name);
const read = (name: string) => readFileSync(path(name), "utf8");
const setup = (...args: string[]) => sandbox.keepline(["setup", ...args]);

beforeEach(() => {
  for (const name of [".claude", ".claude.json", ".codex"])
    rmSync(path(name), { recursive: true, force: true });
});

describe("claude-code", () => {
  test("only shows the settings unless asked to write", async () => {
    expect((await setup("claude-code")).stdout).toMatch(/mcpServers.*PostToolUse.*PreToolUse.*--write/s);
    expect(existsSync(path(".claude"))).toBe(false);
    expect(existsSync(path(".claude.json"))).toBe(false);
  });

  test("writes a hook command that works", async () => {
    await setup("claude-code", "--write");
    const [{ matcher, hooks }] = JSON.parse(read(".claude/settings.json")).hooks.PostToolUse;
    const input = JSON.stringify({
      hook_event_name: "PostToolUse",
      tool_name: "Bash",
      tool_response: { stdout: LOG },
    });
    expect("mcp__ci__log").toMatch(new RegExp(`^(${matcher})$`));
    expect((await sandbox.run(["sh", "-c", hooks[0].command], { input })).stdout).toContain(
      "updatedToolOutput",
    );
    expect(JSON.parse(read(".claude.json")).mcpServers.keepline.args.at(-1)).toBe("mcp");
  });

  test("keeps what is there, shows none of it, and adds nothing twice", async () => {
    const own = { matcher: "Edit", hooks: [{ type: "command", command: "format" }] };
    sandbox.write(
      ".claude/settings.json",
      JSON.stringify({ hooks: { PostToolUse: [own] }, model: "opus" }, null, "\t"),
    );
    chmodSync(
      sandbox.write(
        "dotfiles/claude.json",
        '\uFEFF{\r\n  "id": 9007199254740993,\r\n  "token": "secret"\r\n}\r\n',
      ),
      0o640,
    );
    symlinkSync(path("dotfiles/claude.json"), path(".claude.json"));

    expect((await setup("claude-code", "--write")).stdout).not.toContain("secret");
    const written = read(".claude/settings.json");
    expect(JSON.parse(written)).toMatchObject({ model: "opus", hooks: { PostToolUse: [own, {}] } });
    expect(read(".claude.json")).toMatch(/9007199254740993.*secret.*keepline/s);
    expect(lstatSync(path(".claude.json")).isSymbolicLink()).toBe(true);
    expect(statSync(path(".claude.json")).mode & 0o777).toBe(0o640);

    expect((await setup("claude-code", "--write")).stdout).toContain("already");
    expect(read(".claude/settings.json")).toBe(written);
  });

  test.each([
    ['{\n"token": secret', /settings.json.*line 2 is not valid JSON/],
    ['{\n"token": "secret",\n}', /line 3.*trailing commas/],
    ['{"hooks":[]}', /settings.json/],
  ])("changes no file when one holds %j, and quotes none of it", async (content, cause) => {
    sandbox.write(".claude/settings.json", content);
    const { status, stderr } = await setup("claude-code", "--write");
    expect([status, stderr]).toEqual([1, expect.stringMatching(cause)]);
    expect(stderr).not.toContain("secret");
    expect(read(".claude/settings.json")).toBe(content);
    expect(existsSync(path(".claude.json"))).toBe(false);
  });

  test("names no path of this machine in a project's settings", async () => {
    sandbox.write("project/README.md", "");
    await sandbox.keepline(["setup", "claude-code", "--project", "--write"], { cwd: path("project") });
    expect(read("project/.claude/settings.json")).toContain('"command": "keepline hook"');
    expect(JSON.parse(read("project/.mcp.json")).mcpServers.keepline).toMatchObject({
      command: "keepline",
      args: ["mcp"],
    });
  });
});

describe("codex", () => {
  test("adds the gateway around what is there, without the key", async () => {
    const before = '# Mine\nmodel = "gpt-6"\n\n[tui]\ntheme = "dark"';
    sandbox.write(".codex/config.toml", before);
    const env = { KEEPLINE_URL: "https://keepline.example.com/", KEEPLINE_API_KEY: "secret" };
    for (const _ of [1, 2]) await sandbox.keepline(["setup", "codex", "--write"], { env });

    const written = read(".codex/config.toml");
    expect(written).toContain(before);
    expect(written).not.toContain("secret");
    expect(parse(written)).toMatchObject({
      model_provider: "keepline",
      model_providers: {
        keepline: {
          base_url: "https://keepline.example.com/v1",
          env_http_headers: { "X-Keepline-Key": "KEEPLINE_API_KEY" },
        },
      },
    });
  });

  test("takes a server's address that ends in /v1, as the SDK does", async () => {
    sandbox.write(".codex/config.toml", "");
    const env = { KEEPLINE_URL: "https://keepline.example.com/v1/" };
    const { stdout } = await sandbox.keepline(["setup", "codex"], { env });
    expect(stdout).toContain('base_url = "https://keepline.example.com/v1"');
  });

  test("keeps a file's line endings, and names a broken line without quoting it", async () => {
    sandbox.write(".codex/config.toml", '\uFEFFmodel = "gpt-6"\r\n');
    await setup("codex", "--write");
    expect(read(".codex/config.toml")).toMatch(/^\uFEFFmodel_provider([^\r\n]*\r\n){5,}$/);

    sandbox.write(".codex/config.toml", "# Mine\ntoken = secret\n");
    const { stderr } = await setup("codex", "--write");
    expect(stderr).toContain("line 2");
    expect(stderr).not.toContain("secret");
  });

  test("leaves another provider chosen, and says so", async () => {
    sandbox.write(".codex/config.toml", 'model_provider = "azure"\n');
    expect((await setup("codex", "--write")).stdout).toContain('stays "azure"');
    expect(parse(read(".codex/config.toml"))).toMatchObject({
      model_provider: "azure",
      model_providers: { keepline: {} },
    });
  });
});
