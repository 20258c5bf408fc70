import { readFile } from "node:fs/promises";
import { FAILURE, failedBuildLog } from "@keepline/testing";
import { describe, expect, test } from "vitest";
import { report, setPrice, shrink, trimmed } from "../testing/calls.ts";
import { button, expectText, field, link, region, row } from "../testing/page.ts";
import { hasChromium, PHONE, useDashboard } from "../testing/use-dashboard.ts";

describe.runIf(hasChromium)("calls and the playground", () => {
  const dashboard = useDashboard();

  test("opens a call with its intent, marked original, exact view and each expand's cost", async () => {
    const account = await dashboard.signUp();
    await setPrice(account);
    // A byte-order mark, an emoji and CRLF each shift the kept ranges if the page miscounts them.
    const output = `\uFEFF🚚 start\r\n${failedBuildLog(1, 2500).replaceAll("\n", "\r\n")}`;
    const view = await shrink(account, { output, args: { suite: "checkout" }, budget: 200 });
    await account.api("POST", "/v1/expand", { ref: view.ref, lines: "3-4", contextTokens: 20_000 });

    const page = await dashboard.open("/calls", account, { viewport: { width: 2200, height: 1000 } });
    await link(page, "run_tests").click();
    const call = page.getByRole("dialog", { name: "run_tests" });
    await expectText(call).toContain('why is the invoice total wrong? {"suite":"checkout"}');
    expect(await region(call, "View").textContent()).toBe(view.text);

    const marks = region(call, "Original").locator("mark");
    await marks.filter({ hasText: FAILURE }).waitFor();
    const keptText = view.kept.map(({ start, end }) => output.slice(start, end)).join("");
    expect((await marks.allTextContents()).join("")).toBe(keptText.replace(/[\r\n]/g, ""));

    const saved = (view.tokensBefore - view.tokensAfter) / 100_000;
    await expectText(region(call, "What it saved")).toContain(
      `× $10.00 input, as one send $${saved.toFixed(6)}`,
    );
    await expectText(region(call, "What it saved")).toMatch(
      /Expand · lines: 3-4 .* -\$0\.00\d+ Its extra model request 20,000 tokens × \$1\.00 cache read -\$0\.020000/,
    );
  });

  test("pages, filters, and steps through calls by keyboard", async () => {
    const account = await dashboard.signUp();
    const now = Date.now();
    await report(account, [
      ...Array.from({ length: 52 }, (_, age) =>
        trimmed(900, 100, { tool: `tool-${age}`, at: now - age * 1000 }),
      ),
      { ...trimmed(90, 90, { tool: "small", at: now - 99_000 }), mode: "full", reason: "fits_budget" },
    ]);
    const page = await dashboard.open("/calls", account);
    await page.getByText("50 calls shown").waitFor();
    await button(page, "Load older calls").click();
    await page.getByText("53 calls shown").waitFor();

    await link(page, "tool-1").click();
    for (const [key, tool] of [
      ["j", "tool-2"],
      ["j", "tool-3"],
      ["k", "tool-2"],
    ]) {
      await page.keyboard.press(key);
      await page.getByRole("dialog", { name: tool, exact: true }).waitFor();
    }
    const address = page.url();
    await page.keyboard.press("Control+k");
    await page.keyboard.type("jk");
    expect(await field(page, "Agent name").inputValue()).toBe("jk");
    expect(page.url()).toBe(address);
    await page.keyboard.press("Escape");
    await field(page, "Agent name").waitFor({ state: "detached" });
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await expectText(page.locator(":focus")).toBe("tool-2");

    await field(page, "Outcome").selectOption("Passed whole");
    await page.getByText("1 call shown").waitFor();
    await page.goto(address);
    await expectText(page.getByRole("dialog", { name: "tool-2" })).toContain("not on the server");
  });

  test("draws only a screenful of a 10 MB original, reaches its end, and offers all of it", async () => {
    const account = await dashboard.signUp();
    const output = `${failedBuildLog(1, 10_000_000)}the very last line`;
    await shrink(account, { output });

    // The narrow screen wraps the text into more rows than a browser lets an element be tall.
    const page = await dashboard.open("/calls", account, { viewport: PHONE });
    await link(page, "run_tests").click();
    const original = region(page, "Original");
    await expect
      .poll(
        async () => {
          await button(page, "Next kept part").click();
          return original.innerText();
        },
        { timeout: 30_000 },
      )
      .toContain("AssertionError");
    await original.press("End");
    await expectText(original).toContain("the very last line");
    expect(await original.locator("*").count()).toBeLessThan(1000);

    const [download] = await Promise.all([
      page.waitForEvent("download"),
      link(page, "Download original").click(),
    ]);
    expect((await readFile(await download.path(), "utf8")) === output).toBe(true);
  });

  test("shows hostile text as text, wherever it appears", async () => {
    const account = await dashboard.signUp();
    const hostile = `<img src=x id=injected onerror="throw 1"></script>&amp; "/../?a=1#%25%`;
    const view = await shrink(account, {
      agent: hostile,
      tool: hostile,
      model: hostile,
      intent: hostile,
      output: `${hostile}\n${failedBuildLog()}`,
    });
    await account.api("POST", "/v1/expand", { ref: view.ref, question: hostile });

    const page = await dashboard.open("/", account);
    const expectNoMarkup = async () => expect(await page.locator("#injected").count()).toBe(0);
    await link(row(page, "Agents", "injected"), hostile).click();
    await expectText(page.getByRole("heading", { level: 1 })).toBe(hostile);
    await expectText(row(page, "Models", "injected")).toContain(hostile);
    await expectNoMarkup();

    await link(page, "See its calls").click();
    await link(page.getByRole("table", { name: "Calls" }), hostile).click();
    await region(page, "Original").locator("mark").first().waitFor();
    await region(page, "Original").press("Home");
    for (const part of ["View", "Original", "What it saved"])
      await expectText(region(page, part)).toContain(hostile.slice(0, 40));
    await expectNoMarkup();
  });

  test("redoes a miss in a conversation from the ledger's lines alone", async () => {
    const account = await dashboard.signUp();
    await setPrice(account);
    const at = Date.now() - 60_000;
    const call = { conversationId: "chat", callId: "log", tool: "run_tests" };
    const usage = { inputTokens: 0, cacheReadTokens: 11_000, cacheWriteTokens: 1000, outputTokens: 100 };
    const request = (second: number) => ({
      type: "request",
      conversationId: "chat",
      usage,
      at: at + second * 1000,
    });
    await report(account, [
      trimmed(8000, 1000, { ...call, at }),
      // The miss pays for this request, so the cut is credited with only the other two.
      request(1),
      { type: "expand", ...call, tokens: 600, at: at + 2000 },
      request(3),
      request(4),
    ]);

    const page = await dashboard.open("/calls", account);
    await link(page, "run_tests").click();
    for (const line of [
      "7,000 tokens × ($12.50 cache write + $1.00 cache read × 1 later request) $0.094500",
      "600 tokens × ($12.50 cache write + $1.00 cache read × 1 later request) -$0.008100",
      "12,000 tokens × $1.00 cache read + 100 tokens × $50.00 output -$0.017000",
      "total. $0.069400",
    ])
      await expectText(region(page, "What it saved")).toContain(line);
  });

  test("opens a call in the playground, where the budget changes the view", async () => {
    const account = await dashboard.signUp();
    await shrink(account);
    const page = await dashboard.open("/calls", account);
    await link(page, "run_tests").click();
    await link(page, "Open in playground").click();

    await expectText(region(page, "View")).toContain(FAILURE);
    expect(await field(page, "Intent").inputValue()).toBe("why is the invoice total wrong?");
    const viewTokens = async () =>
      Number((await region(page, "Result").innerText()).match(/→ ([\d,]+)/)?.[1]?.replace(",", ""));
    await expect.poll(viewTokens, { timeout: 30_000 }).toBeGreaterThan(150);
    await page.getByRole("slider", { name: "Budget" }).fill("2");
    await page.getByText("150 tokens", { exact: true }).waitFor();
    await expect.poll(viewTokens, { timeout: 30_000 }).toBeLessThanOrEqual(150);

    await field(page, "Get more by").selectOption("Lines");
    await field(page, "What the model would ask for").fill("8-9");
    await button(page, "Expand").click();
    await expectText(page.getByRole("figure", { name: "Expansion" })).toContain("request=7 ");
    expect((await account.api("GET", "/v1/usage")).body).toMatchObject({ calls: 1, expands: 0 });
  });

  test("takes a dropped file, and names the cause when it is not text", async () => {
    const page = await dashboard.open("/playground", await dashboard.signUp());
    await field(page, "Intent").fill("why is the invoice total wrong?");
    await field(page, "Open file").setInputFiles({
      name: "ci.log",
      mimeType: "text/plain",
      buffer: Buffer.from("\uFEFFok", "utf16le"),
    });
    await expectText(page.getByRole("alert")).toContain("ci.log is not UTF-8 text");

    const dataTransfer = await page.evaluateHandle(
      (text) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], "ci.log"));
        return transfer;
      },
      failedBuildLog(1, 300_000),
    );
    await field(page, "Tool output").dispatchEvent("drop", { dataTransfer });
    await expectText(region(page, "View")).toContain(FAILURE);
    await page.getByText("too long to edit here").waitFor();
    expect(await page.getByRole("alert").count()).toBe(0);
  });
});
