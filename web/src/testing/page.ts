import axe from "axe-core";
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";

export const button = (scope: Page | Locator, name: string) =>
  scope.getByRole("button", { name, exact: true });
export const link = (scope: Page | Locator, name: string) => scope.getByRole("link", { name, exact: true });
export const region = (scope: Page | Locator, name: string) =>
  scope.getByRole("region", { name, exact: true });
export const field = (scope: Page | Locator, label: string) => scope.getByLabel(label, { exact: true });

export const row = (page: Page, table: string, text: string) =>
  page.getByRole("table", { name: table, exact: true }).getByRole("row").filter({ hasText: text });

/** Retries until the assertion that follows holds for the visible text, its white space collapsed. */
export function expectText(locator: Locator) {
  return expect.poll(async () => (await locator.innerText()).replace(/\s+/g, " "), { timeout: 30_000 });
}

export async function fill(scope: Page | Locator, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) await field(scope, label).fill(value);
}

/** Sends matching requests to a workspace that does not exist, so that the real server refuses them. */
export function misdirect(page: Page, path: RegExp) {
  return page.route(
    (url) => path.test(url.pathname),
    (route) =>
      route.continue({
        url: route
          .request()
          .url()
          .replace(/workspace=[^&]*/, "workspace=ws_gone"),
      }),
  );
}

export async function findAxeFaults(page: Page): Promise<string[]> {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ resultTypes: ['violations'] })");
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
}
