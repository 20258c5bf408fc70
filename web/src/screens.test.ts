import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { fillDemo } from "@keepline/api";
import { MIGRATIONS, type Tenant } from "@keepline/api/testing";
import { repositoryRoot } from "@keepline/testing";
import type { Page } from "playwright-core";
import { beforeAll, describe, expect, test } from "vitest";
import { report, setPrice, shrink, trimmed } from "./testing/calls.ts";
import { button, field, fill, findAxeFaults, link, misdirect, row } from "./testing/page.ts";
import { DESKTOP, hasChromium, PHONE, useDashboard } from "./testing/use-dashboard.ts";

const LONG_NAME = "an-agent-whose-name-never-offers-a-place-to-break".replaceAll("-", "_").repeat(3);

/** An address, and text that shows once the screen is complete. */
type Screen = [path: string, text: string];

describe.runIf(hasChromium)("every screen", () => {
  const dashboard = useDashboard();
  let fresh: Tenant;
  let busy: Tenant;
  let callId: string;
  let invitation: string;

  beforeAll(async () => {
    [fresh, busy] = await Promise.all([dashboard.signUp(), dashboard.signUp()]);
    await setPrice(busy);
    await busy.dashboard("PATCH", "/api/workspace", { name: LONG_NAME });
    await busy.dashboard("PUT", "/api/policies", { agent: LONG_NAME, tool: "other_*", budget: 500 });
    const names = { agent: LONG_NAME, tool: LONG_NAME };
    await report(busy, [
      trimmed(90_000, 1000, { agent: "triage", model: "unheard-of" }),
      { ...trimmed(900, 900, names), mode: "full", reason: "api_unavailable" },
    ]);
    const { ref } = await shrink(busy, names);
    await busy.api("POST", "/v1/expand", { ref, lines: "1-9", contextTokens: 500_000 });
    callId = (await busy.dashboard("GET", "/api/calls?outcome=missed")).body.calls[0].id;
    invitation = new URL((await busy.dashboard("POST", "/api/invitations", {})).body.url).pathname;
  });

  async function check(page: Page, screens: Screen[]) {
    for (const [path, text] of screens) {
      await page.goto(path);
      await checkScreen(page, text);
    }
  }

  const open = (account?: Tenant) => dashboard.open("/sign-in", account, { reducedMotion: "reduce" });
  const slow = { timeout: 240_000 };

  test("signed out", slow, async () => {
    await check(await open(), [
      ["/sign-up", "Create your account"],
      ["/sign-in", "Welcome back"],
      ["/forgot-password", "This server sends no mail"],
      ["/reset-password?token=abc", "New password"],
      [invitation, "You are invited as a member"],
      ["/invite/unknown", "no longer open"],
    ]);
  });

  test("empty", slow, async () => {
    await check(await open(fresh), [
      ["/", "Waiting for your first call"],
      ["/agents", "No calls yet"],
      ["/agents?agent=nobody", "No policies"],
      ["/calls", "No calls yet"],
      ["/playground", "Nothing to shrink yet"],
      ["/settings/members", "No open invitations"],
      ["/settings/prices", "No models yet"],
      ["/nowhere", "Page not found"],
    ]);
  });

  test("with data", slow, async () => {
    await check(await open(busy), [
      ["/", "Net"],
      ["/?from=2020-01-01&to=2020-01-02", "Nothing in this range"],
      [`/agents?agent=${LONG_NAME}`, "loses money"],
      ["/calls", "3 calls shown"],
      [`/calls?call=${callId}`, "kept part"],
      [`/playground?call=${callId}`, "Scorer that ran"],
      ["/settings/keys", "Active"],
      ["/settings/members", "Expires"],
      ["/settings/quota", "lasts the month"],
      ["/settings/policies", "At most 500 tokens"],
      ["/settings/prices", "Your price"],
      ["/settings/retention", "Days to keep text"],
      ["/settings/export", "definition_usd"],
      ["/settings/workspace", "Delete workspace"],
      ["/settings/account", "Current password"],
    ]);
  });

  test("when the server refuses", slow, async () => {
    const page = await open(busy);
    await misdirect(page, /^\/api\/(?!session)/);
    const settings = ["keys", "members", "quota", "prices"].map((tab) => `/settings/${tab}`);
    const paths = [
      "/",
      "/setup",
      "/agents?agent=triage",
      "/calls",
      `/calls?call=${callId}`,
      `/playground?call=${callId}`,
      ...settings,
    ];
    await check(
      page,
      paths.map((path) => [path, "Request id"]),
    );
    await page.goto("/playground");
    await button(page, "Try an example").click();
    await checkScreen(page, "Request id");
    await page.unrouteAll();
    await button(page, "Retry").click();
    await page.getByText("Scorer that ran").waitFor();
  });

  test("dialogs", slow, async () => {
    const page = await dashboard.open("/settings/policies", busy, { viewport: PHONE });
    await button(page, "Menu").click();
    await checkScreen(page, "API reference");
    await button(page.getByRole("dialog"), "Find agent Ctrl K").click();
    await checkScreen(page, "triage");
    await page.keyboard.press("Escape");
    await button(page, "Add policy").click();
    await button(page, "Save policy").click();
    await checkScreen(page, "must set");
  });

  test("in a demo workspace, which says that it is one", slow, async () => {
    let printed = "";
    const paths = { migrations: MIGRATIONS, samples: join(repositoryRoot, "examples/samples") };
    await fillDemo({ env: dashboard.server.env, paths, days: 1, log: (line) => (printed += line) });
    const [, email, password] = printed.match(/Email: +(\S+)\s+Password: +(\S+)/);

    const page = await open();
    await fill(page, { Email: email, Password: password });
    await button(page, "Sign in").click();
    await checkScreen(page, "This is a demo.");
  });

  test("when the server is away", slow, async () => {
    const page = await open(busy);
    await page.route("/api/**", (route) => route.abort());
    await check(page, [["/", "could not be reached"]]);
    await page.unrouteAll();
    await button(page, "Retry").click();
    await link(page, "Overview").waitFor();
  });

  test("says so when the server takes a request and never answers", async () => {
    const page = await dashboard.open("about:blank", busy);
    await page.clock.install();
    await page.route("/api/**", () => {});
    await page.goto("/");
    await expect
      .poll(
        async () => {
          await page.clock.fastForward(31_000);
          return page.locator("body").innerText();
        },
        { timeout: 20_000 },
      )
      .toContain("could not be reached");
  });

  test("applies the chosen theme before the page's code has loaded", async () => {
    const page = await dashboard.open("/sign-in", undefined, { colorScheme: "light" });
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const light = await background();
    await field(page, "Dark").click();
    const dark = await background();
    expect(dark).not.toBe(light);

    await page.route("/assets/*.js", (route) => route.abort());
    await page.reload();
    expect(await background()).toBe(dark);
  });

  test("loads the overview with its chart in under 250 KB gzipped", async () => {
    const page = await dashboard.open("about:blank", busy);
    const sizes: Promise<number>[] = [];
    page.on("response", (response) => sizes.push(response.body().then((body) => gzipSync(body).length)));
    await page.goto("/");
    await page.getByRole("application").waitFor();
    await row(page, "Agents", "triage").waitFor();
    await page.evaluate(() => document.fonts.ready);
    const total = (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0);
    expect(total).toBeGreaterThan(150_000);
    expect(total).toBeLessThan(250_000);
  });
});

/** Waits for the text, then looks at both widths for sideways scrolling, and with axe in light and dark. */
async function checkScreen(page: Page, text: string) {
  await page.getByText(text).filter({ visible: true }).first().waitFor();
  await expect.poll(() => page.locator('[aria-busy="true"]').count(), { timeout: 30_000 }).toBe(0);
  for (const viewport of [PHONE, DESKTOP]) {
    const message = `${page.url()} at ${viewport.width} px`;
    await page.setViewportSize(viewport);
    await expect.poll(() => page.evaluate(findOverflow), { message, timeout: 10_000 }).toBe(0);
    for (const colorScheme of ["light", "dark"] as const) {
      await page.emulateMedia({ colorScheme });
      expect(await findAxeFaults(page), `${message} in ${colorScheme}`).toEqual([]);
    }
  }
}

/** How many pixels the page, or the open dialog, would have to scroll sideways. */
function findOverflow(): number {
  const boxes = [document.documentElement, ...document.querySelectorAll("dialog > div")];
  return Math.max(...boxes.map((box) => box.scrollWidth - box.clientWidth));
}
