import { homedir } from "node:os";
import { join } from "node:path";
import { chromiumPath, FAILURE, repositoryRoot, requires } from "@keepline/testing";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { LOG, ROUTINE_LINE, refIn } from "../testing/outputs.ts";
import { useSandbox } from "../testing/sandbox.ts";
import { startProduct } from "../testing/start-product.ts";

const sandbox = useSandbox();

const AGENT = `
import { readFileSync } from "node:fs";
import { Keepline } from "@keepline/sdk";

const keepline = new Keepline({ agent: "ci-triage" });
const [, , ref] = process.argv;
const output = readFileSync("build.log", "utf8");
if (ref) console.log(await keepline.expand({ ref, lines: "301-301" }));
else console.log((await keepline.shrink({ tool: "ci_log", intent: "why did the build fail?", output })).text);
await keepline.shutdown();
`;

test.runIf(requires("Chromium (chromium on PATH)", chromiumPath))(
  "a new user starts Keepline, shrinks a log with the SDK, and sees the saving",
  async () => {
    // The real home holds the package store that this checkout was installed from.
    const folders = {
      HOME: homedir(),
      KEEPLINE_DATA_DIR: join(sandbox.home, "data"),
      KEEPLINE_MODEL_DIR: join(sandbox.home, "models"),
    };
    const options = { cwd: repositoryRoot, env: folders };
    let server = await startProduct(sandbox, ["npm", "start"], options);
    onTestFinished(async () => void (await server.stop()));
    const browser = await chromium.launch({ executablePath: chromiumPath });
    onTestFinished(() => browser.close());

    const page = await browser.newPage();
    await page.goto(`${server.url}/sign-up`);
    await page.getByLabel("Name").fill("Test User");
    await page.getByLabel("Email").fill("user@example.com");
    await page.getByLabel("Password").fill("a long passphrase");
    await page.getByRole("button", { name: "Sign up" }).click();
    await page.getByRole("button", { name: "Create key" }).click();
    const key = await page.getByRole("figure", { name: "Your key" }).locator("pre").innerText();

    const project = {
      cwd: join(sandbox.home, "agent"),
      env: { KEEPLINE_URL: server.url, KEEPLINE_API_KEY: key },
    };
    sandbox.write("agent/build.log", LOG);
    sandbox.write("agent/agent.mjs", AGENT);
    expect(await sandbox.run(["npm", "install", `${server.url}/sdk.tgz`], project)).toMatchObject({
      status: 0,
    });
    const agent = async (...args: string[]) =>
      (await sandbox.run(["node", "agent.mjs", ...args], project)).stdout;

    const view = await agent();
    expect(view).toContain(FAILURE);
    expect(view).not.toContain(ROUTINE_LINE);
    expect(await agent(refIn(view))).toContain(ROUTINE_LINE);
    // The setup guide notices the first call by itself.
    await page.getByRole("table", { name: "Agents" }).getByRole("link", { name: "ci-triage" }).waitFor();

    const second = await sandbox.keepline(["serve", "--port", "0"], options);
    expect(second).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("already using the data folder"),
    });

    // Only npm gets the signal. The server must hear of it, or its port and folder would stay taken.
    expect(await server.stop()).toBe(0);
    server = await startProduct(sandbox, ["npm", "start"], {
      ...options,
      env: { ...options.env, PORT: new URL(server.url).port },
    });
    expect(server.output()).not.toMatch(/Installing|Building/);
    expect(await agent(refIn(view))).toContain(ROUTINE_LINE);

    await page.reload();
    await page.getByRole("link", { name: "ci-triage" }).click();
    await page.waitForURL(/agent=ci-triage/);
    await page.getByRole("region", { name: "Expand cost" }).getByText("2 misses").waitFor();
    expect(await page.getByRole("region", { name: "Tokens saved" }).innerText()).toMatch(/[1-9][\d.,]*K?/);
  },
  240_000,
);
