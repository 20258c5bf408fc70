import { exec } from "node:child_process";
import { cp, mkdir, mkdtemp, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { type MockProvider, repositoryRoot, startMockProvider } from "@keepline/testing";
import type { Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { button, expectText, field, fill, link, region, row } from "../testing/page.ts";
import { hasChromium, PHONE, useDashboard } from "../testing/use-dashboard.ts";
import { adapters } from "./adapter-integrations.ts";
import { FAILURE } from "./sdk-snippets.ts";

const snippet = (page: Page, name: string) => page.getByRole("figure", { name }).locator("pre").innerText();

describe.runIf(hasChromium)("the first run", () => {
  const dashboard = useDashboard({ withSdk: true });
  let root: string;
  let provider: MockProvider;

  const run = async (command: string, folder: string, env = {}) =>
    (await promisify(exec)(command, { cwd: join(root, folder), env: { ...process.env, ...env } })).stdout;

  beforeAll(async () => {
    [root, provider] = await Promise.all([
      mkdtemp(join(tmpdir(), "keepline-first-run-")),
      startMockProvider(),
    ]);
    await mkdir(join(root, "sdk"));
    await writeFile(join(root, "sdk/package.json"), "{}");
    await run(`npm install ${dashboard.server.url}/sdk.tgz --no-audit --no-update-notifier`, "sdk", {
      npm_config_cache: join(root, "cache"),
    });
  });

  afterAll(() => Promise.all([rm(root, { recursive: true }), provider.close()]));

  test("goes from sign-up to the first saving on a phone, without a reload", async () => {
    const page = await dashboard.open("/sign-up", undefined, { viewport: PHONE });
    await fill(page, { Name: "Test User", Email: "first@example.com", Password: "a long passphrase" });
    await button(page, "Sign up").click();
    await button(page, "Create key").click();
    await page.getByRole("figure", { name: "Your key" }).waitFor();
    await page.getByText("Waiting for your first call").waitFor();

    expect(await snippet(page, "Install")).toBe(`npm install ${dashboard.server.url}/sdk.tgz`);
    await writeFile(join(root, "sdk/first-call.mjs"), await snippet(page, "first-call.mjs"));
    expect(await run("node first-call.mjs", "sdk")).toContain(FAILURE);

    await page.getByText("Your first call arrived.").waitFor();
    await expectText(row(page, "Agents", "my-agent")).toMatch(/\$0\.0\d+/);
    await link(page, "Open the call").click();
    await expectText(region(page, "View")).toContain(FAILURE);
  });

  test("copies a curl command that works, and sees its call arrive", async () => {
    const page = await dashboard.open("/setup", await dashboard.signUp(), {
      permissions: ["clipboard-read", "clipboard-write"],
    });
    await button(page, "Create key").click();
    await page.getByRole("figure", { name: "Your key" }).waitFor();
    await field(page, "curl").click();
    await button(page, "Copy Terminal").click();
    const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(clipboard, { timeout: 10_000 }).toContain("curl");
    await page.getByText("Waiting for your first call").waitFor();

    const view = JSON.parse(await run(await clipboard(), "."));
    expect(view).toMatchObject({ mode: "trimmed", text: expect.stringContaining(FAILURE) });
    await page.getByText("A call arrived.").waitFor();
  });

  test.each(adapters)("the program for $label shrinks a result for the model", async ({ id, snippets }) => {
    const account = await dashboard.signUp();
    const [install, program] = snippets({ url: dashboard.server.url, key: account.key });

    // The packages that the snippet names are linked from this workspace, which spares the test a registry.
    await cp(join(root, "sdk"), join(root, id), { recursive: true });
    const names = install.code
      .split(" ")
      .slice(3)
      .map((name) => name.replace(/@\d+$/, ""));
    for (const name of names) {
      const target = join(root, id, "node_modules", name);
      await mkdir(dirname(target), { recursive: true });
      await symlink(join(repositoryRoot, "web/node_modules", name), target);
    }
    await writeFile(join(root, id, program.label), program.code);

    provider.reset();
    provider.script({ calls: [{ name: "run_tests", args: {} }] }, { text: "The tax is off by a cent." });
    const output = await run(`node ${program.label}`, id, {
      ANTHROPIC_API_KEY: "test",
      ANTHROPIC_BASE_URL: id === "ai" ? `${provider.anthropicUrl}/v1` : provider.anthropicUrl,
      OPENAI_API_KEY: "test",
      OPENAI_BASE_URL: provider.openaiUrl,
      OPENAI_AGENTS_DISABLE_TRACING: "1",
    });

    expect(output).toContain("The tax is off by a cent.");
    expect(provider.requests[1].raw).toMatch(/Keepline view.*FAIL checkout/);
    const { body } = await account.api("GET", "/v1/usage");
    expect(body).toMatchObject({ calls: 1, requests: 2, unpricedTokens: 0 });
  });
});
