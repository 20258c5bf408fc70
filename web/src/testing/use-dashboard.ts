import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startTestServer, type Tenant, type TestServer } from "@keepline/api/testing";
import { built, chromiumPath, requires } from "@keepline/testing";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";

export const hasChromium = requires("Chromium (chromium on PATH)", chromiumPath);

export const DESKTOP = { width: 1366, height: 900 };
export const PHONE = { width: 375, height: 740 };

/**
 * Starts the real server with the real build, and a browser, for one suite.
 * Every test fails on an uncaught error, a breach of the content security policy or a request to another host.
 */
export function useDashboard({ withSdk = false } = {}) {
  let server: TestServer;
  let browser: Browser;
  let dashboard: string;
  let faults: string[] = [];

  beforeAll(async () => {
    // A copy, since a source file saved during the run makes the next suite rebuild the shared folder.
    dashboard = await mkdtemp(join(tmpdir(), "keepline-dashboard-"));
    await cp(await built("web"), dashboard, { recursive: true });
    const paths = { dashboard, sdkTarball: withSdk ? await built("sdk") : undefined };
    [server, browser] = await Promise.all([
      startTestServer({ paths }),
      chromium.launch({ executablePath: chromiumPath }),
    ]);
  });

  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    const found = faults;
    faults = [];
    expect(found).toEqual([]);
  });

  afterAll(() => Promise.all([browser?.close(), server?.close(), rm(dashboard, { recursive: true })]));

  /** Opens a page, signed in where an account is given. */
  async function open(path: string, account?: Tenant, options?: BrowserContextOptions): Promise<Page> {
    const context = await browser.newContext({
      baseURL: server.url,
      viewport: DESKTOP,
      locale: "en-US",
      ...options,
    });
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) faults.push(message.text());
    });
    context.on("request", (request) => {
      if (!request.url().startsWith(server.url)) faults.push(`Requested ${request.url()}`);
    });

    const [, name, value] = account?.cookie.match(/^([^=]+)=([^;]+)/) ?? [];
    if (name && value) await context.addCookies([{ name, value, url: server.url }]);
    const page = await context.newPage();
    await page.goto(path);
    return page;
  }

  return {
    open,
    signUp: () => server.signUp(),
    get server() {
      return server;
    },
  };
}
