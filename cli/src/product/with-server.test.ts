import { once } from "node:events";
import { createServer } from "node:http";
import { cookieOf, sender, signUpTenant, type Tenant } from "@keepline/api/testing";
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { connect, ERAS, ORDERS_COMMAND, textOf } from "../testing/mcp-client.ts";
import { FAILURE, failedBuildLog, orders, refIn } from "../testing/outputs.ts";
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
const agents = async () => (await tenant.dashboard("GET", "/api/calls")).body.calls.map(({ agent }) => agent);
const event = JSON.stringify({
  hook_event_name: "PostToolUse",
  tool_name: "Bash",
  tool_response: { stdout: failedBuildLog },
});

test("with no network the server runs on fast, and says why", async () => {
  await expect.poll(server.output, { timeout: 30_000 }).toMatch(/model is not available: .*fetch failed/);
  expect((await tenant.api("GET", "/health")).body).toMatchObject({ status: "ok", scorer: "fast" });
});

describe("with a key", () => {
  test("the command and the hook are counted, and another machine can expand", async () => {
    const { stdout } = await sandbox.keepline(["shrink", "-i", "why did the build fail?"], {
      input: failedBuildLog,
      env,
    });
    expect(stdout).toContain(FAILURE);
    expect((await sandbox.keepline(["hook"], { input: event, env })).stdout).toContain("updatedToolOutput");
    const elsewhere = { env: { ...env, KEEPLINE_STORE_DIR: "another-store" } };
    expect((await sandbox.keepline(["expand", refIn(stdout)], elsewhere)).stdout).toBe(failedBuildLog);
    expect(await agents()).toEqual(["claude-code", "cli"]);
  });

  test("a wrong key leaves the output whole, and is named", async () => {
    const wrong = { ...env, KEEPLINE_API_KEY: "wrong" };
    const result = await sandbox.keepline(["shrink"], { input: failedBuildLog, env: wrong });
    expect(result).toEqual({ status: 0, stdout: failedBuildLog, stderr: expect.stringMatching(/key/i) });
    expect(await sandbox.keepline(["hook"], { input: event, env: wrong })).toMatchObject({
      status: 0,
      stdout: "",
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
    const { calls } = (await tenant.dashboard("GET", "/api/calls")).body;
    expect(calls.find(({ mode }) => mode === "trimmed").tokensSaved).toBe(0);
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
