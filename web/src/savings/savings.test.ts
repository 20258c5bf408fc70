import { readFile } from "node:fs/promises";
import { failedBuildLog } from "@keepline/testing";
import { describe, expect, test } from "vitest";
import { MODEL, report, setPrice, shrink, trimmed } from "../testing/calls.ts";
import { button, expectText, field, fill, link, misdirect, region, row } from "../testing/page.ts";
import { hasChromium, useDashboard } from "../testing/use-dashboard.ts";

const DAY = 86_400_000;

describe.runIf(hasChromium)("savings", () => {
  const dashboard = useDashboard();

  /** At $10 input, $12.50 cache write and $1 cache read for a million tokens. */
  async function accountWithKnownCalls() {
    const account = await dashboard.signUp();
    await setPrice(account);
    const at = Date.now() - 60_000;
    const chat = { agent: "triage", conversationId: "chat" };
    const search = { agent: "triage", tool: "search", callId: "search", at };
    const read = { agent: "reviewer", tool: "read_file", callId: "read", at };
    await report(account, [
      // Carried by four requests: 400,000 × ($12.50 + 3 × $1) = $6.20.
      trimmed(500_000, 100_000, { ...chat, tool: "run_tests", at }),
      ...[1, 2, 3, 4].map((second) => ({ type: "request", ...chat, at: at + second * 1000 })),
      // One send: 200,000 × $10 = $2.00, less 30,000 × $10 + 100,000 × $1 = $0.40.
      trimmed(210_000, 10_000, search),
      { type: "expand", ...search, tokens: 30_000, contextTokens: 100_000 },
      // 70,000 × $10 = $0.70, less 80,000 × $10 + 1,000,000 × $1 = $1.80.
      trimmed(80_000, 10_000, read),
      { type: "expand", ...read, tokens: 80_000, contextTokens: 1_000_000 },
      // In the week before: 335,000 × $10 = $3.35.
      trimmed(345_000, 10_000, { agent: "triage", tool: "search", at: at - 8 * DAY, latencyMs: 40 }),
    ]);
    return account;
  }

  test("shows the hand-computed dollars, the loss as plainly as the gain", async () => {
    const page = await dashboard.open("/?range=7d", await accountWithKnownCalls());

    await expectText(region(page, "Net saving")).toContain("Estimate $6.70 100% from $3.35");
    await expectText(region(page, "Tokens saved")).toContain("670K 100% from 335K");
    await expectText(region(page, "Expand cost")).toContain("$2.20 from $0.00 2 misses");
    await expectText(region(page, "Expand rate")).toContain("66.7%");
    await expectText(region(page, "Added latency")).toContain("20 ms 50% from 40 ms");
    await expectText(page.getByRole("table", { name: "Agents" })).toMatch(
      /triage .*\$7\.80 .*\$8\.20 \$0\.40 .*reviewer Loss .*-\$1\.10 \$0\.70 \$1\.80/,
    );
    await expectText(region(page, "By agent")).toMatch(
      /triage .*\$8\.20 .*\$0\.40 reviewer .*\$0\.70 .*\$1\.80/,
    );
    await expectText(page.getByRole("main")).toContain("1 of 2 agents lost money: reviewer");

    const colourOf = (card: string, arrow: string) =>
      region(page, card)
        .getByRole("img", { name: arrow })
        .evaluate((icon) => getComputedStyle(icon).color);
    const lossColour = await button(page, "-$1.10").evaluate((figure) => getComputedStyle(figure).color);
    expect(await colourOf("Expand cost", "Up")).toBe(lossColour);
    expect(await colourOf("Tokens saved", "Up")).not.toBe(lossColour);
    expect(await colourOf("Added latency", "Down")).toBe(await colourOf("Tokens saved", "Up"));
  });

  test("explains a figure on a tap, with its exact value", async () => {
    const page = await dashboard.open("/?range=7d", await accountWithKnownCalls(), { hasTouch: true });
    await button(page, "$6.70").tap();
    await expectText(page.getByRole("tooltip")).toMatch(
      /\$8\.90 saved by cuts − \$2\.20 expand cost.*An estimate/,
    );
    await page.keyboard.press("Escape");
    await button(page, "670K").tap();
    await expectText(page.getByRole("tooltip")).toContain("670,000 tokens");
  });

  test("prices a real shrink, and shows a loss once all of it is expanded", async () => {
    const account = await dashboard.signUp();
    await setPrice(account);
    const view = await shrink(account, { output: failedBuildLog(1, 6000) });
    const { body } = await account.api("POST", "/v1/expand", { ref: view.ref, contextTokens: 500_000 });
    expect(body.nextPage).toBeUndefined();
    const net = ((view.tokensBefore - view.tokensAfter) * 10 - view.tokensBefore * 10 - 500_000) / 1e6;

    const page = await dashboard.open("/", account);
    await expectText(region(page, "Net saving")).toContain(`Loss Estimate -$${(-net).toFixed(2)}`);
    await expectText(region(page, "Quota used")).toContain("50M left this month");
    await button(region(page, "Net saving"), `-$${(-net).toFixed(2)}`).hover();
    await expectText(page.getByRole("tooltip")).toContain(`-$${Number((-net).toFixed(6))}`);
  });

  test("stops trimming a losing tool in one click", async () => {
    const account = await accountWithKnownCalls();
    await report(account, [
      { ...trimmed(900, 900, { agent: "reviewer" }), mode: "full", reason: "api_unavailable" },
    ]);
    const page = await dashboard.open("/?range=7d", account);
    await link(row(page, "Agents", "reviewer"), "reviewer").click();

    await expectText(region(page, "read_file loses money")).toContain("-$1.10");
    await expectText(row(page, "Models", MODEL)).toContain("-$1.10");
    await expectText(row(page, "Why results passed whole", "Keepline unreachable")).toContain("Fallback");
    await button(page, "Stop trimming it").click();
    await expectText(row(page, "Policies", "read_file")).toContain("Never trim reviewer read_file");
    await region(page, "read_file loses money").waitFor({ state: "detached" });
    await expect
      .poll(async () => (await shrink(account, { agent: "reviewer", tool: "read_file" })).reason, {
        timeout: 10_000,
      })
      .toBe("never_trim");
  });

  test("leads to a losing tool inside a gaining agent, and keeps the rest of its policy", async () => {
    const account = await dashboard.signUp();
    await setPrice(account);
    // The mark in this name would write the rest of a sentence backwards, its dollars too.
    const read = { tool: "read\u202Efile", callId: "read" };
    await account.dashboard("PUT", "/api/policies", { agent: "", tool: read.tool, budget: 700 });
    await report(account, [
      trimmed(500_000, 1000, { tool: "search" }),
      trimmed(11_000, 1000, read),
      { type: "expand", ...read, tokens: 11_000, contextTokens: 500_000 },
    ]);
    const page = await dashboard.open("/", account);
    await expectText(page.getByRole("main")).toContain("No agent lost money, but a tool did: read\uFFFDfile");
    await link(page, "read\uFFFDfile").click();
    await link(page, "Unnamed agent").click();
    await button(page, "Stop trimming it").click();
    await expectText(row(page, "Policies", "Never trim")).toContain("At most 700 tokens Unnamed agent");
    await page.getByText("now passes whole").waitFor();
  });

  test("opens a long ranking with both of its ends", async () => {
    const account = await dashboard.signUp();
    await report(
      account,
      Array.from({ length: 20 }, (_, rank) => trimmed(9000 - rank * 100, 100, { agent: `agent-${rank}` })),
    );
    const page = await dashboard.open("/agents", account);
    await expectText(region(page, "Agents")).toMatch(/agent-5 [^-]*agent-14 .*agent-19 .*6 lowest of the 20/);
    await button(page, "Show 20").click();
    await row(page, "Agents", "agent-10").waitFor();
  });

  test("shows what Keepline loosened by itself", async () => {
    const account = await dashboard.signUp();
    for (let call = 0; call < 12; call++) {
      const { ref } = await shrink(account, {
        output: `${failedBuildLog(1, 6000)}\nrun ${call}`,
        budget: undefined,
      });
      if (ref) await account.api("POST", "/v1/expand", { ref, contextTokens: 500_000 });
    }
    const changes = async () => (await account.dashboard("GET", "/api/loosening")).body.changes;
    await expect.poll(changes, { timeout: 10_000 }).not.toEqual([]);
    const page = await dashboard.open("/agents?agent=builder", account);
    await expectText(region(page, "Loosened by Keepline")).toContain(
      "run_tests: Usual size → Twice the room",
    );
  });

  test("keeps the range and filters in the address", async () => {
    const page = await dashboard.open("/agents?agent=triage", await accountWithKnownCalls());
    await link(row(page, "Tools", "search"), "search").click();
    await expectText(region(page, "Net saving")).toContain("$4.95");
    await field(page, "7 days").click();
    await expectText(region(page, "Net saving")).toContain("$1.60");
    expect(new URL(page.url()).search).toBe("?agent=triage&tool=search&range=7d");

    await page.reload();
    await field(page, "Tool").selectOption("read_file");
    await link(page, "Clear filters").click();
    await expectText(row(page, "Agents", "triage")).toContain("$7.80");
  });

  test("jumps to an agent with Ctrl+K", async () => {
    const page = await dashboard.open("/settings/keys", await accountWithKnownCalls());
    await button(page, "Create key").waitFor();
    await page.keyboard.press("Control+k");
    await page.getByRole("option", { name: "triage" }).waitFor();
    await page.keyboard.type("REV");
    await page.keyboard.press("Enter");
    await expectText(page.getByRole("heading", { level: 1 })).toBe("reviewer");
  });

  test.each([
    ["Asia/Kathmandu", 1],
    ["UTC", 0],
    ["America/Los_Angeles", 0],
  ])("counts a call at 18:20 UTC on the viewer's day in %s", async (timezoneId, daysLater) => {
    const account = await dashboard.signUp();
    await setPrice(account);
    const at = Math.floor(Date.now() / DAY - 3) * DAY + (18 * 60 + 20) * 60_000;
    await report(account, [trimmed(110_000, 10_000, { at })]);
    const day = (later: number) => new Date(at + later * DAY).toISOString().slice(0, 10);

    const page = await dashboard.open(`/?from=${day(daysLater)}&to=${day(daysLater)}`, account, {
      timezoneId,
    });
    await expectText(region(page, "Net saving")).toContain("$1.00");
    await fill(page, { "First day": day(1 - daysLater), "Last day": day(1 - daysLater) });
    await button(page, "Widen the range").click();
    await expectText(region(page, "Net saving")).toContain("$1.00");
    expect(await field(page, "First day").inputValue()).toBe(day(daysLater - 89));
  });

  test("shows tokens for an unknown model until it has a price, and shadow savings apart", async () => {
    const account = await dashboard.signUp();
    await report(account, [trimmed(110_000, 10_000)]);
    await account.dashboard("PUT", "/api/policies", { agent: "trial", shadow: true });
    await shrink(account, { agent: "trial" });

    const page = await dashboard.open("/", account);
    await expectText(region(page, "Net saving")).toContain("100K tokens");
    await expectText(page.getByRole("main")).toMatch(
      /Shadow mode 1 call passed whole and would have saved [\d.]+K tokens/,
    );
    await link(page, `Set a price for ${MODEL}`).click();
    await button(page, "Set price").click();
    await fill(page.getByRole("dialog"), {
      Input: "2.5",
      "Cache write": "3",
      "Cache read": "0.25",
      Output: "9",
    });
    await button(page, "Save price").click();
    await expectText(row(page, "Prices", MODEL)).toContain("Your price $2.50");
    await link(page, "Overview").click();
    await expectText(region(page, "Net saving")).toContain("$0.25");
  });

  test("a failed panel gives its request id and a retry, and the others keep working", async () => {
    const page = await dashboard.open("/calls?range=7d", await accountWithKnownCalls());
    // This panel does not refresh by itself, so only the button can mend it.
    await misdirect(page, /loosening$/);
    await link(page, "Agents").click();

    const panel = region(page, "Loosened by Keepline");
    await expectText(panel).toMatch(/Request id: req_\w+/);
    await expectText(row(page, "Agents", "triage")).toContain("$7.80");
    await page.unrouteAll();
    await button(panel, "Retry").click();
    await expectText(panel).toContain("Nothing has needed loosening");
  });

  test("keeps its figures while the server is away, and catches up by itself", async () => {
    const page = await dashboard.open("/agents?range=7d", await accountWithKnownCalls());
    await expectText(row(page, "Agents", "triage")).toContain("$7.80");
    await page.route("/api/**", (route) => route.abort());
    await link(page, "Calls").click();
    await page.getByText("The server is not answering.").waitFor();
    await link(page, "Agents").click();
    await expectText(row(page, "Agents", "triage")).toContain("$7.80");

    await link(page, "Calls").click();
    await expectText(page.getByRole("alert")).toContain("could not be reached");
    await page.unrouteAll();
    await page.getByText("3 calls shown").waitFor();
    await page.getByText("The server is not answering.").waitFor({ state: "detached" });
  });

  test("gives the totals that the exported file adds up to", async () => {
    const page = await dashboard.open("/settings/export?range=7d", await accountWithKnownCalls());
    await expectText(row(page, "Totals of the file", "Net saving")).toContain("$6.700000");
    const [download] = await Promise.all([page.waitForEvent("download"), link(page, "Export CSV").click()]);
    const [header, ...lines] = (await readFile(await download.path(), "utf8"))
      .trim()
      .split("\r\n")
      .map((line) => line.split(","));
    const named = (await page.getByRole("table").innerText()).match(/[a-z]+_[a-z]+/g);
    expect(header).toEqual(expect.arrayContaining(named));
    expect(lines.reduce((sum, cells) => sum + Number(cells[header.indexOf("net_usd")]), 0)).toBeCloseTo(
      6.7,
      6,
    );
  });

  test("exports the selection as CSV in which a formula stays text", async () => {
    const account = await accountWithKnownCalls();
    await report(account, [trimmed(2000, 1000, { agent: "=1+1", tool: "read_file" })]);
    const page = await dashboard.open("/?tool=read_file", account);
    const [download] = await Promise.all([page.waitForEvent("download"), link(page, "Export CSV").click()]);
    const csv = await readFile(await download.path(), "utf8");
    expect(csv).toContain("'=1+1");
    expect(csv).toContain("reviewer");
    expect(csv).not.toContain("triage");
  });
});
