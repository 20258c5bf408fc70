import { once } from "node:events";
import { createServer } from "node:http";
import { cookieOf, sender, signUpTenant, type Tenant } from "@keepline/api/testing";
import { FAILURE, failedBuildLog } from "@keepline/testing";
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { connect, ERAS, ORDERS_COMMAND, textOf } from "../testing/mcp-client.ts";
import { LOG, orders, refIn } from "../testing/outputs.ts";
import { useSandbox } from "../testing/sandbox.ts";
import { type Product, startProduct } from "../testing/start-product.ts";

const sandbox = useSandbox();
let server: Product;
let tenant: Tenant;
let env: Record<string, string>;

beforeAll(async () => {
  // A hub that drops every connection stands for a machine with no network.
  const hub = createServer((request) => request.destroy())
    .listen(0, "127.0.0.1")
    .unref();
  await once(hub, "listening");
  const HF_ENDPOINT = `http://127.0.0.1:${hub.address().port}`;
  server = await startProduct(sandbox, undefined, { env: { HF_HUB_OFFLINE: "", HF_ENDPOINT } });
});
afterAll(() => server?.stop());

beforeEach(async () => {
  tenant = await signUpTenant(server.url);
  env = { KEEPLINE_URL: server.url, KEEPLINE_API_KEY: tenant.key };
});

const usage = async () => (await tenant.api("GET", "/v1/usage")).body;
const calls = async () => (await tenant.dashboard("GET", "/api/calls")).body.calls;
const eventOf = (fields = {}) =>
  JSON.stringify({
    hook_event_name: "PostToolUse",
    tool_name: "Bash",
    tool_response: { stdout: LOG },
    ...fields,
  });
const event = eventOf();
const hook = async (input: string, more = {}) =>
  (await sandbox.keepline(["hook"], { input, env: { ...env, ...more } })).stdout;

test("with no network the server runs on fast, and says why", async () => {
  await expect.poll(server.output, { timeout: 30_000 }).toMatch(/model is not available: .*fetch failed/);
  expect((await tenant.api("GET", "/health")).body).toMatchObject({ status: "ok", scorer: "fast" });
});

describe("with a key", () => {
  test("the command and the hook are counted, and another machine can expand", async () => {
    const { stdout } = await sandbox.keepline(["shrink", "-i", "why did the build fail?"], {
      input: LOG,
      env,
    });
    expect(stdout).toContain(FAILURE);
    expect(await hook(event)).toContain("updatedToolOutput");
    const elsewhere = { env: { ...env, KEEPLINE_STORE_DIR: "another-store" } };
    expect((await sandbox.keepline(["expand", refIn(stdout)], elsewhere)).stdout).toBe(LOG);
    expect((await calls()).map(({ agent }) => agent)).toEqual(["claude-code", "cli"]);
  });

  test("a wrong key leaves the output whole, and is named", async () => {
    const wrong = { ...env, KEEPLINE_API_KEY: "wrong" };
    const result = await sandbox.keepline(["shrink"], { input: LOG, env: wrong });
    expect(result).toEqual({ status: 0, stdout: LOG, stderr: expect.stringMatching(/key/i) });
    expect(await sandbox.keepline(["hook"], { input: event, env: wrong })).toMatchObject({
      status: 0,
      stdout: "",
    });
  });

  test("a result that went whole while the server stalled stays whole", async () => {
    const stalled = createServer().listen(0, "127.0.0.1");
    onTestFinished(() => void stalled.close());
    await once(stalled, "listening");
    const call = eventOf({ session_id: "s-1", tool_use_id: "t-1" });
    expect(await hook(call, { KEEPLINE_URL: `http://127.0.0.1:${stalled.address().port}` })).toBe("");
    expect(await hook(call)).toBe("");
    expect(await hook(eventOf({ session_id: "s-1", tool_use_id: "t-2" }))).toContain("Keepline view");
  });

  test("another workspace on the same machine gets neither the text nor the view", async () => {
    const call = eventOf({ session_id: "s-1", tool_use_id: "t-1" });
    const ref = refIn(await hook(call));
    const other = { ...env, KEEPLINE_API_KEY: (await signUpTenant(server.url)).key };
    expect(refIn(await hook(call, other))).not.toBe(ref);

    const unknown = `kl_${"7".repeat(21)}`;
    for (const stranger of [other, {}]) {
      const client = await connect(sandbox, [], ERAS[0], stranger);
      onTestFinished(() => client.close());
      const answers = async (ref) => {
        const command = await sandbox.keepline(["expand", ref], { env: stranger });
        const tool = await client.callTool({ name: "expand", arguments: { ref, pattern: "Error" } });
        return JSON.stringify([command, tool]).replaceAll(ref, "");
      };
      expect(await answers(ref)).toBe(await answers(unknown));
    }
    expect((await sandbox.keepline(["expand", ref], { env })).stdout).toBe(LOG);
  });

  test("the hook and the command obey a never-trim policy", async () => {
    const saved = { stdout: LOG.slice(0, 2000), persistedOutputPath: sandbox.write("saved.log", LOG) };
    await tenant.dashboard("PUT", "/api/policies", { agent: "claude-code", tool: "Bash", neverTrim: true });
    await tenant.dashboard("PUT", "/api/policies", { agent: "cli", tool: "cat", neverTrim: true });
    expect(await hook(event)).toBe("");
    expect(await hook(eventOf({ tool_response: saved }))).toBe("");
    expect(await hook(eventOf({ tool_name: "Grep", tool_response: { content: LOG } }))).toContain(
      "Keepline view",
    );
    expect((await sandbox.keepline(["run", "cat", "saved.log"], { env })).stdout).toBe(LOG);
  });

  describe("a saving is counted from what the client would have shown", () => {
    const blocks = [1, 2, 3].map((seed) => ({ type: "text", text: failedBuildLog(seed, 100_000) }));
    const mcpEvent = eventOf({ tool_name: "mcp__ci__logs", tool_response: blocks });

    test.each([
      ["the hook, on an MCP result of several blocks", 25_000, () => hook(mcpEvent)],
      ["the hook, under the user's own limit", 6000, () => hook(mcpEvent, { MAX_MCP_OUTPUT_TOKENS: "6000" })],
      [
        "the hook, on an output that was saved to a file",
        600,
        () =>
          hook(
            eventOf({ tool_response: { stdout: "", persistedOutputPath: sandbox.write("long.log", LOG) } }),
          ),
      ],
      [
        "the command",
        6000,
        () => sandbox.keepline(["shrink", "--client-limit", "6000"], { input: LOG, env }),
      ],
      [
        "the MCP wrapper",
        6000,
        async () => {
          const client = await connect(
            sandbox,
            ["--client-limit", "6000", "--", ...ORDERS_COMMAND],
            ERAS[0],
            env,
          );
          await client.callTool({ name: "build", arguments: {} });
          await client.close();
        },
      ],
    ])("by %s", async (_, limit, shrink) => {
      await shrink();
      const made = await calls();
      const sum = (field) => made.reduce((total, call) => total + call[field], 0);
      expect(sum("tokensBefore")).toBeGreaterThan(2 * limit);
      expect(sum("tokensSaved") + sum("tokensAfter")).toBeCloseTo(limit, -1);
    });
  });

  test("the MCP wrapper counts two forms once, and obeys a never-trim policy", async () => {
    await tenant.dashboard("PUT", "/api/policies", { agent: "mcp", tool: "export_orders", neverTrim: true });
    const client = await connect(sandbox, ["--", ...ORDERS_COMMAND], ERAS[0], env);
    onTestFinished(() => client.close());

    expect(textOf(await client.callTool({ name: "list_orders", arguments: {} }))).toMatch(/kl_\d+/);
    expect((await usage()).calls).toBe(1);

    const whole = await client.callTool({ name: "export_orders", arguments: {} });
    expect(whole.structuredContent).toEqual({ orders });
    expect(textOf(whole)).toBe(JSON.stringify({ orders }, null, 2));
  });

  test("records cut beside a summary count as no saving", async () => {
    const client = await connect(sandbox, ["--", ...ORDERS_COMMAND], ERAS[0], env);
    await client.callTool({ name: "count_orders", arguments: {} });
    await client.close();
    expect((await calls()).find(({ mode }) => mode === "trimmed").tokensSaved).toBe(0);
  });
});

describe("admin, beside the running server", () => {
  const admin = (...args: string[]) => sandbox.keepline(["admin", ...args]);

  test("sets a plan, suspends, and lists", async () => {
    await admin(
      "plan",
      tenant.workspaceId,
      "--monthly-tokens",
      "1234567",
      "--requests-per-minute",
      "default",
    );
    await admin("suspend", tenant.workspaceId);
    const row = (await admin("workspaces")).stdout
      .split("\n")
      .find((line) => line.startsWith(tenant.workspaceId));
    expect(row).toMatch(new RegExp(`${tenant.email} +0 +1,234,567 +1,200 +suspended$`));
    expect(await admin("resume", "ws_unknown")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("no such workspace"),
    });
  });

  test("prints links for a new password and a new owner", async () => {
    expect((await admin("reset-password", tenant.email)).stdout).toMatch(
      /^http:\S+\/reset-password\?token=\S+\n$/,
    );
    expect((await admin("invite", "Platform team")).stdout).toMatch(/^http:\S+\/invite\/\S+\n$/);
  });
});

test("demo fills a workspace that the printed account can open", async () => {
  const { stdout } = await sandbox.keepline(["demo"]);
  const [, email, password] = /Email: +(\S+)\s+Password: +(\S+)/.exec(stdout);
  const cookie = cookieOf(await sender(server.url)("POST", "/api/auth/sign-in/email", { email, password }));
  expect((await sender(server.url, { cookie })("GET", "/api/calls?limit=1")).body.calls).toHaveLength(1);
}, 180_000);
