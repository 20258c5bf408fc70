import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { startTestServer } from "@keepline/api/testing";
import { built, requires } from "@keepline/testing";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";

const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .map((folder) => join(folder, "chromium"))
  .find(existsSync);

export const hasChromium = requires("Chromium (chromium on PATH)", executablePath);

export const DESKTOP = { width: 1366, height: 900 };
export const PHONE = { width: 375, height: 740 };

type Server = Awaited<ReturnType<typeof startTestServer>>;
export type Account = Awaited<ReturnType<Server["signUp"]>>;

/**
 * Starts the real server with the real build, and a browser, for one suite.
 * Every test fails on an uncaught error, a breach of the content security policy or a request to another host.
 */
export function useDashboard(
  options: () => Promise<{ env?: Record<string, string>; sdkTarball?: string }> = async () => ({}),
) {
  let server: Server;
  let browser: Browser;
  let faults: string[] = [];

  beforeAll(async () => {
    const { env, sdkTarball } = await options();
    const paths = { dashboard: await built("web"), sdkTarball };
    [server, browser] = await Promise.all([
      startTestServer({ env, paths }),
      chromium.launch({ executablePath }),
    ]);
  });

  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    const found = faults;
    faults = [];
    expect(found).toEqual([]);
  });

  afterAll(() => Promise.all([browser?.close(), server?.close()]));

  /** Opens a page, signed in where an account is given. */
  async function open(
    path: string,
    account?: Pick<Account, "cookie">,
    context?: BrowserContextOptions,
  ): Promise<Page> {
    const page = await (
      await browser.newContext({ baseURL: server.url, viewport: DESKTOP, locale: "en-US", ...context })
    ).newPage();
    page.setDefaultTimeout(30_000);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "console",
      (message) => /Content Security Policy/i.test(message.text()) && faults.push(message.text()),
    );
    page.on(
      "request",
      (request) => request.url().startsWith(server.url) || faults.push(`Requested ${request.url()}`),
    );

    const [, name, value] = account?.cookie.match(/^([^=]+)=([^;]+)/) ?? [];
    if (name && value) await page.context().addCookies([{ name, value, url: server.url }]);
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
