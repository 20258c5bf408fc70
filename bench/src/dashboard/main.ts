// What the dashboard downloads, and how long each screen takes at the usual size and ten times that, in Chromium.
import { get, type IncomingMessage } from "node:http";
import { buffer } from "node:stream/consumers";
import { startTestServer, type Tenant } from "@keepline/api/testing";
import { built, chromiumPath } from "@keepline/testing";
import { chromium, type Page } from "playwright-core";
import { fillWorkspace } from "./fill-workspace.ts";
import { CHART, SCREENS, shown } from "./screens.ts";

const HEAP_CAP_MB = 512;

const server = await startTestServer({ paths: { dashboard: await built("web") } });
const browser = await chromium.launch({
  executablePath: chromiumPath,
  args: [`--js-flags=--max-old-space-size=${HEAP_CAP_MB}`],
});

async function open(account?: Tenant): Promise<Page> {
  const page = await browser.newPage({ baseURL: server.url });
  if (account)
    await page.request.post("/api/auth/sign-in/email", {
      data: { email: account.email, password: account.password },
    });
  return page;
}

/** The bodies that a first visit downloads, as the server sends them to a client that takes this encoding. */
async function firstLoad(path: string, selector: string, encoding: string, account?: Tenant) {
  const page = await open(account);
  const urls: string[] = [];
  page.on("request", (request) => urls.push(request.url()));
  await page.goto(path);
  await shown(page, selector);
  await page.close();
  const headers = { "accept-encoding": encoding, cookie: account?.cookie ?? "" };
  const kb = { files: 0, data: 0 };
  for (const url of urls) {
    const reply = await new Promise<IncomingMessage>((resolve) => get(url, { headers }, resolve));
    kb[url.includes("/api/") ? "data" : "files"] += (await buffer(reply)).length / 1000;
  }
  return `${kb.files.toFixed(1)} KB of files and ${kb.data.toFixed(1)} KB of data`;
}

async function timeScreens(account: Tenant, scale: number) {
  const page = await open(account);
  const devtools = await page.context().newCDPSession(page);
  const times = [];
  let heapMb = 0;
  for (const measure of Object.values(SCREENS)) {
    times.push(await measure(page, scale));
    heapMb = Math.max(heapMb, (await devtools.send("Runtime.getHeapUsage")).usedSize / 1e6);
  }
  await page.close();
  return { times, heapMb };
}

try {
  const [usual, large] = await Promise.all([server.signUp(), server.signUp()]);
  await fillWorkspace(usual, 1);
  await fillWorkspace(large, 10);

  console.log(`Sign-up, gzip: ${await firstLoad("/sign-up", "form", "gzip")}`);
  console.log(`Overview with its chart, gzip: ${await firstLoad("/", CHART, "gzip", usual)}`);
  console.log(`Overview with its chart, Brotli: ${await firstLoad("/", CHART, "br, gzip", usual)}`);
  console.log(`Overview at ten times the size, gzip: ${await firstLoad("/", CHART, "gzip", large)}`);

  const [once, tenfold] = [await timeScreens(usual, 1), await timeScreens(large, 10)];
  const rows = Object.keys(SCREENS).map((screen, index) => {
    const [usualMs = 0, tenfoldMs = 0] = [once.times[index], tenfold.times[index]];
    return {
      screen,
      usualMs: Math.round(usualMs),
      tenfoldMs: Math.round(tenfoldMs),
      ratio: Number((tenfoldMs / usualMs).toFixed(1)),
    };
  });
  console.table(rows);
  console.log(
    `The page's largest heap after a screen: ${once.heapMb.toFixed(0)} MB, and ${tenfold.heapMb.toFixed(0)} MB at ten times the size.`,
  );
} finally {
  await Promise.all([browser.close(), server.close()]);
}
