import { failedBuildLog } from "@keepline/testing";
import type { Page } from "playwright-core";
import { median, timeMs } from "../load/finding.ts";
import { BUSIEST_AGENT, STORED_TOOL } from "./fill-workspace.ts";

const ROUNDS = 3;
const SCROLL_FRAMES = 60;
const CALLS_A_PAGE = 50;

export const CHART = ".recharts-bar-rectangle";

/** Milliseconds that something takes in a workspace of this scale. */
type Measure = (page: Page, scale: number) => Promise<number>;

/** Ends with the first frame that shows the selector's element and has nothing left loading. */
export async function shown(page: Page, selector: string): Promise<void> {
  await page.waitForFunction(
    (wanted) => document.querySelector(wanted) && !document.querySelector('[aria-busy="true"]'),
    selector,
  );
  await page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))));
}

async function medianMs(work: () => Promise<unknown>, prepare?: () => Promise<unknown>): Promise<number> {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    await prepare?.();
    times.push(await timeMs(work));
  }
  return median(times);
}

const visit = (page: Page, path: string, selector: string) =>
  page.goto(path).then(() => shown(page, selector));

const load =
  (path: string, selector: string): Measure =>
  (page) =>
    medianMs(() => visit(page, path, selector));

export const SCREENS: Record<string, Measure> = {
  Overview: load("/", CHART),
  Agents: load("/agents", "tbody tr"),
  "One agent": load(`/agents?agent=${BUSIEST_AGENT}`, CHART),
  Calls: load("/calls", "tbody tr"),
  "Settings: keys": load("/settings/keys", "tbody tr"),

  async "Next call, in a list of 100 or 1,000"(page, scale) {
    await visit(page, "/calls?range=90d", "tbody tr");
    for (let rows = CALLS_A_PAGE; rows < 100 * scale; rows += CALLS_A_PAGE) {
      await page.locator("button", { hasText: "Load older calls" }).dispatchEvent("click");
      await shown(page, `tbody tr:nth-child(${rows + CALLS_A_PAGE})`);
    }
    await page.locator("tbody tr:nth-child(2) a").dispatchEvent("click");
    await shown(page, "dialog ol");
    return medianMs(() => page.keyboard.press("j").then(() => shown(page, "dialog ol")));
  },

  "Opening an original of 1 or 10 MB": (page) =>
    medianMs(
      () => page.keyboard.press("j").then(() => shown(page, "mark")),
      () => visit(page, `/calls?tool=${STORED_TOOL}`, "tbody tr"),
    ),

  async "A frame of scrolling it"(page) {
    const original = page.getByRole("region", { name: "Original" });
    const totalMs = await timeMs(() =>
      original.evaluate(async (element, frames) => {
        // Each frame jumps to rows that are not drawn yet.
        for (let frame = 0; frame < frames; frame++) {
          element.scrollTop = (element.scrollHeight * frame) / frames;
          await new Promise(requestAnimationFrame);
        }
      }, SCROLL_FRAMES),
    );
    return totalMs / SCROLL_FRAMES;
  },

  "Playground, on a file of 150 KB or 1.5 MB"(page, scale) {
    const file = {
      name: "ci.log",
      mimeType: "text/plain",
      buffer: Buffer.from(failedBuildLog(2, 150_000 * scale)),
    };
    return medianMs(
      () => page.setInputFiles("[type=file]", file).then(() => shown(page, "mark")),
      () => visit(page, "/playground", "textarea"),
    );
  },

  "A key press in its intent": (page) =>
    medianMs(
      () => page.keyboard.press("x").then(() => shown(page, "mark")),
      () => page.getByLabel("Intent").focus(),
    ),
};
