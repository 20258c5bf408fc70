// What the dashboard downloads, and how a huge original compares with a small one, in Chromium.
import { failedBuildLog, startTestServer } from "@keepline/api/testing";
import { built, chromiumPath } from "@keepline/testing";
import { chromium, type Page } from "playwright-core";
import { median, timeMs } from "../load/finding.ts";

const ROUNDS = 5;
const SCROLL_FRAMES = 120;
const ORIGINALS = { "100 KB": 100_000, "1 MB": 1_000_000, "10 MB": 10_000_000 };

/** Kilobytes over the wire so far: the server sends gzip. */
function downloadedKb(page: Page): Promise<{ chart: number; rest: number }> {
  return page.evaluate(async () => {
    await document.fonts.ready;
    const sizes = { chart: 0, rest: 0 };
    for (const entry of performance.getEntries()) {
      if (entry instanceof PerformanceResourceTiming) {
        sizes[entry.name.includes("time-chart") ? "chart" : "rest"] += entry.encodedBodySize;
      }
    }
    return { chart: Math.round(sizes.chart / 1000), rest: Math.round(sizes.rest / 1000) };
  });
}

/** The time of each frame while every one of them jumps to rows not yet drawn. */
function scrollFramesMs(page: Page): Promise<number[]> {
  return page.getByRole("region", { name: "Original" }).evaluate(async (original, frames) => {
    const times = [];
    for (let frame = 0; frame < frames; frame++) {
      const startedAt = performance.now();
      original.scrollTop = (original.scrollHeight * frame) / frames;
      await new Promise(requestAnimationFrame);
      times.push(performance.now() - startedAt);
    }
    return times;
  }, SCROLL_FRAMES);
}

async function measureOriginal(page: Page, tool: string) {
  const opens: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    await page.goto("/calls");
    const link = page.getByRole("link", { name: tool, exact: true });
    await link.waitFor();
    opens.push(await timeMs(() => link.click().then(() => page.locator("mark").first().waitFor())));
  }
  return { openMs: median(opens), frameMs: median(await scrollFramesMs(page)) };
}

const server = await startTestServer({ paths: { dashboard: await built("web") } });
const browser = await chromium.launch({ executablePath: chromiumPath });
try {
  const { api, email, password } = await server.signUp();
  for (const [tool, length] of Object.entries(ORIGINALS)) {
    await api("POST", "/v1/shrink", { tool, output: failedBuildLog(1, length), intent: "why did it fail?" });
  }

  const visitor = await browser.newPage({ baseURL: server.url });
  await visitor.goto("/sign-up");
  await visitor.getByLabel("Name").waitFor();
  const signUp = await downloadedKb(visitor);

  const page = await browser.newPage({ baseURL: server.url });
  await page.request.post("/api/auth/sign-in/email", { data: { email, password } });
  await page.goto("/");
  await page.getByRole("application").waitFor();
  const overview = await downloadedKb(page);
  console.log(
    `First load, gzipped: sign-up ${signUp.rest} KB; overview ${overview.rest} KB, then ${overview.chart} KB for its chart.`,
  );

  let smallest: { openMs: number; frameMs: number } | undefined;
  for (const size of Object.keys(ORIGINALS)) {
    const result = await measureOriginal(page, size);
    smallest ??= result;
    const opens = `${result.openMs.toFixed(0)} ms (${(result.openMs / smallest.openMs).toFixed(1)}×)`;
    const scrolls = `${result.frameMs.toFixed(1)} ms (${(result.frameMs / smallest.frameMs).toFixed(1)}×)`;
    console.log(`An original of ${size} opens in ${opens} and scrolls at ${scrolls} a frame.`);
  }
} finally {
  await Promise.all([browser.close(), server.close()]);
}
