import { sampleOutput } from "@keepline/testing";
import { describe, expect, it } from "vitest";
import { refOfView } from "../protocol/index.ts";
import { ask, REF, view } from "../testing/engine.ts";
import { readDocument } from "./read-document.ts";

const times = (count: number, line: (at: number) => string) =>
  Array.from({ length: count }, (_, at) => line(at));
const text = (...parts: (string | string[])[]) => parts.flat().join("\n");
const shown = async (output: string, intent?: string, budget: number | undefined = 400) =>
  (await view(output, { intent, budget })).text;

describe("a log", () => {
  const passing = times(600, (at) => `\x1b[32m✓\x1b[0m cart adds item ${at}`);
  const failure = [
    "TypeError: total is not a function",
    "    at checkout (src/cart.js:41:9)",
    "    at run (src/main.js:7:3)",
  ];

  it("keeps the cause with its frames and the verdict, and counts the passing tests", async () => {
    const log = text(passing, failure, passing, "Tests: 1 failed, 1200 passed");
    const result = await shown(log, "why did the build fail?", 600);
    expect(result).toContain(text(failure));
    expect(result).toContain("Tests: 1 failed, 1200 passed");
    expect(result).toMatch(/\[(\d+) lines cut: [\d-]+; \1 with "✓"\]/);
    expect(result).not.toContain("\x1b");
  });

  it("folds repeats even when the intent gives no clue", async () => {
    const { tokensBefore, tokensAfter } = await view(text(times(400, (at) => `copied file ${at} of 400`)), {
      intent: "What now?",
    });
    expect(tokensAfter).toBeLessThan(tokensBefore / 3);
  });

  it("finds the error with no intent", async () => {
    expect(await shown(text(passing, failure, passing))).toContain(failure[0]);
  });

  it("drops overwritten progress, but no error and nothing that the intent names", () => {
    const line = "fetch 10%\rfetch mirror 20%\rerror at 30%\rfetch 40%\rfetch 100%\nnext";
    const document = readDocument(line, { intent: "which mirror?" });
    expect(document.text).toBe("fetch mirror 20%\rerror at 30%\rfetch 100%\nnext");
    expect(document.removed).toBe("2 overwritten lines");
  });

  it("keeps a runner's timestamps only for a question about time", () => {
    const log = text(times(20, (at) => `2026-03-01T10:00:${10 + at}.1234567Z step ${at}`));
    expect(readDocument(log, { intent: "why did it fail?" }).text).toMatch(/^step 0\nstep 1\n/);
    expect(readDocument(log, { intent: "how long did step 3 take?" }).text).toBe(log);
  });

  it("keeps a tool's own notice that it cut the output", async () => {
    const notice = "[Showing results with pagination = limit: 600, offset: 0]";
    expect(await shown(text(passing, notice), "item 12")).toContain(notice);
  });
});

describe("JSON", () => {
  const orders = Array.from({ length: 200 }, (_, at) => ({
    id: `ord_${at}`,
    name: `Order ${at}`,
    history: { created: "2026-01-01T00:00:00Z", source: "https://shop.example.com/orders" },
    shipping: { address: { city: at === 77 ? "Tromsø" : "Lyon" } },
  }));
  const page = JSON.stringify({ data: orders, next_cursor: "c_200", total: 5000 });

  it("gives a kept value its path and its record's id and name, and keeps the cursor and total", async () => {
    const result = await shown(page, "Which order goes to Tromsø?");
    expect(result).toMatch(/"ord_77",("name":)?"Order 77",.*\{"address":\{"city":"Tromsø"\}\}/);
    expect(JSON.parse(result)).toMatchObject({ next_cursor: "c_200", total: 5000 });
  });

  it("keeps every record, with the keys stated once, when the intent needs them all", async () => {
    const { data } = JSON.parse((await view(page, { intent: "List all orders" })).text);
    const ids = data._rows?.map(([id]) => id) ?? data.map(({ id }) => id);
    expect(ids).toEqual(orders.map(({ id }) => id));
  });

  it("keeps a field of every record when the intent names it", async () => {
    const result = await view(page, { intent: "Give me the city of each order" });
    expect(result.text.match(/Lyon|Tromsø/g)).toHaveLength(orders.length);
  });

  it("states the keys of uniform records once", async () => {
    const rows = times(300, (at) => JSON.stringify({ sku: `s${at}`, stock: at }));
    const { _columns, _rows } = JSON.parse(await shown(text(rows), "stock of s150"));
    expect(_columns).toEqual(["sku", "stock"]);
    expect(_rows).toContainEqual(["s150", 150]);
  });

  it("answers the user's question when the model only said that it would look", async () => {
    const result = await view(page, { intent: "Which order goes to Tromsø?\n\nLet me check." });
    expect(result.text).toContain("Tromsø");
    expect(result.tokensAfter).toBeLessThan(result.tokensBefore / 3);
  });

  it("trims JSON and HTML inside strings", async () => {
    const inner = JSON.parse(JSON.parse(await shown(JSON.stringify({ body: page }), "Tromsø")).body);
    expect(JSON.stringify(inner)).toContain("Tromsø");
    const html = sampleOutput("html", 20_000).replace(
      "</body>",
      "<p>The walrus <b>sleeps</b> here.</p></body>",
    );
    expect(JSON.parse(await shown(JSON.stringify({ html }), "walrus")).html).toContain(
      "The walrus sleeps here.",
    );
  });

  it.each([
    ["a code fence", "```json\n", "\n```"],
    ["HTTP headers", "HTTP/1.1 200 OK\r\ncontent-type: application/json\r\n\r\n", ""],
    ["a tool's remarks", "Found 200 orders: ", "\n\n[exit code 0]"],
  ])("is read as JSON inside %s, which stay", async (_, before, after) => {
    const result = await shown(before + page + after, "Which order goes to Tromsø?");
    const [note, json] = result.slice(0, result.length - after.length).split(before);
    expect(refOfView(note)).toBe(REF);
    expect(result.endsWith(after)).toBe(true);
    expect(JSON.parse(json)).toMatchObject({ next_cursor: "c_200" });
    expect(json).toMatch(/"ord_77",("name":)?"Order 77",.*"Tromsø"/);
    expect(await ask(before + page + after, { path: "data[77].id" })).toContain("ord_77");
  });

  it("trims JSON that was cut short as text", async () => {
    const result = await shown(page.slice(0, -500), "Tromsø");
    expect(result).toMatch(/^\[Keepline view.*not readable as JSON/);
    expect(result).toContain("Tromsø");
  });
});

describe("a table", () => {
  const forms = [",", ";", "\t", "|"].flatMap((separator) =>
    ["\n", "\r\n", "\r"].map((lineEnd) => [separator, lineEnd]),
  );

  it.each(forms)(
    "with %j between cells and %j between rows keeps whole rows under the header",
    async (separator, lineEnd) => {
      const row = (...cells: unknown[]) => cells.join(separator);
      const lines = [
        "\ufeffStock report",
        "",
        row("sku", "city", "stock"),
        ...times(500, (at) => row(`s${at}`, at === 321 ? "Tromsø" : "Lyon", at)),
      ];
      const result = await shown(lines.join(lineEnd), "What is the stock in Tromsø?");
      expect(result.split(/[\r\n]+/)).toEqual(
        expect.arrayContaining([row("sku", "city", "stock"), row("s321", "Tromsø", 321)]),
      );
    },
  );

  it("keeps a row with a quoted line break whole", async () => {
    const wanted = 's9,"first line\nwalrus, ""second"" line",9';
    expect(
      await shown(
        text(
          "sku,note,stock",
          times(300, (at) => `s${at},plain,${at}`),
          wanted,
        ),
        "walrus",
      ),
    ).toContain(wanted);
  });

  it.each([
    ["a diffstat", times(30, (at) => ` src/file${at}.ts | ${at + 1} ++-`)],
    ["a log with commas", times(30, (at) => `2026-01-01 10:00:00,${100 + at} INFO started`)],
  ])("is not seen in %s", (_, lines) => {
    expect(readDocument(text(lines)).format).toBe("log");
  });
});

describe("a page", () => {
  it("becomes text with headings, aligned cells and entities decoded", () => {
    const html = `<html><style>p{}</style><h2>Fish &amp; chips</h2><p>Hot<br>now<span style="display:none">key</span></p>
      <table><tr><th>City<th>Day<th>Tax<tr><td rowspan=2>Lyon<td>Mon<td>5<tr><td>Tue<td>6<tr><td colspan=2>All<td>11</table>`;
    expect(readDocument(html).text).toBe(
      "## Fish & chips\nHot\nnow\n\n| City | Day | Tax |\n| Lyon | Mon | 5 |\n| ^ | Tue | 6 |\n| All | | 11 |",
    );
  });

  it("lists the links of kept text, and says where that text is in the source", async () => {
    const html = sampleOutput("html", 30_000).replace(
      "</body>",
      '<p>Read the <a href="/walrus">walrus guide</a> first.</p></body>',
    );
    const result = await view(html, { intent: "walrus guide", budget: 400 });
    expect(result.text).toContain("Read the walrus guide first.");
    expect(result.text).toContain("walrus guide </walrus>");
    expect(result.kept.map(({ start, end }) => html.slice(start, end))).toContain(
      'Read the <a href="/walrus">walrus guide</a> first.',
    );
  });
});

it("keeps a sentence under its headings, and a turn with its speaker", async () => {
  const filler = times(
    150,
    (at) => `Paragraph ${at} says little, and then it says a little more about nothing.`,
  );
  const turn = `Support: ${"We looked into this for a while. ".repeat(8)}The walrus ships on Monday. ${"That is all for today, thanks. ".repeat(8)}`;
  const result = await shown(
    text("# Guide", filler, "## Linux", filler, turn, filler),
    "When does the walrus ship?",
    200,
  );
  expect(result).toMatch(/# Guide.*## Linux.*Support:.*The walrus ships on Monday\./s);
});

it.each([
  [
    "YAML",
    (at: number) =>
      `  - name: app${at}\n    limits:\n      cpu: 1\n      memory: ${at === 90 ? "walrus" : at}`,
    "services:\n",
    /services:.*- name: app90.*limits:.*memory: walrus/s,
  ],
  [
    "XML on one line",
    (at: number) =>
      `<app><name>app${at}</name><limits><memory>${at === 90 ? "walrus" : at}</memory></limits></app>`,
    '<?xml version="1.0"?><services>',
    /<services>.*<name>app90<\/name>.*<limits>.*<memory>walrus/s,
  ],
])("keeps a line of %s with its ancestors", async (format, item, start, expected) => {
  expect(await shown(start + times(200, item).join(format === "YAML" ? "\n" : ""), "walrus", 200)).toMatch(
    expected,
  );
});

describe("source code", () => {
  const body = (name: string) => [
    `def ${name}(order):`,
    ...times(14, (at) => `    step_${at} = order.value * ${at} + offset(order, ${at})`),
    "    return order",
    "",
  ];
  const wanted = body("refund_walrus");
  const lines = [
    "import os",
    "from shop import offset",
    "",
    ...times(40, (at) => text(body(`task_${at}`))),
    text(wanted),
    ...times(20, (at) => text(body(`job_${at}`))),
  ];

  it("keeps the imports, the relevant function whole and an outline, and warns against rewriting", async () => {
    const result = (await view(text(lines), { intent: "Fix refund_walrus" })).text;
    const names = [...times(40, (at) => `task_${at}`), ...times(20, (at) => `job_${at}`)];
    for (const part of ["import os\nfrom shop import offset", text(wanted).trim(), ...names])
      expect(result).toContain(part);
    expect(result.split("\n")[0]).toContain("before rewriting this file");
  });

  it("numbers markers as the listing numbers its lines", async () => {
    const listing = text(
      "Here is the file:",
      text(lines)
        .split("\n")
        .map((line, at) => `${String(at + 800).padStart(6)}\t${line}`),
    );
    const [, last, next] = /cut: \d+-(\d+)[^\]]*\]\n *(\d+)\t/.exec(
      await shown(listing, "Fix refund_walrus"),
    );
    expect(Number(next)).toBe(Number(last) + 1);
  });

  it("keeps a changed line under its file and hunk", async () => {
    const file = (at: number) =>
      text(
        `diff --git a/f${at}.py b/f${at}.py`,
        `--- a/f${at}.py`,
        `+++ b/f${at}.py`,
        `@@ -${at},3 +${at},3 @@`,
        " keep()",
        "-old()",
        at === 55 ? "+walrus()" : "+new()",
      );
    expect(await shown(text(times(100, file)), "walrus")).toMatch(
      /diff --git a\/f55.py.*@@ -55,3 \+55,3 @@\n keep\(\)\n-old\(\)\n\+walrus\(\)/s,
    );
  });
});
