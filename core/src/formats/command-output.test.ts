import { describe, expect, it } from "vitest";
import { checkLinedView } from "../testing/check-view.ts";
import { ask, view } from "../testing/engine.ts";
import { readDocument } from "./read-document.ts";

const times = (count: number, line: (at: number) => string) =>
  Array.from({ length: count }, (_, at) => line(at));
const text = (...parts: (string | string[])[]) => parts.flat().join("\n");
const shown = async (output: string, intent: string, budget = 300) =>
  (await view(output, { intent, budget })).text;

describe("lined-up columns", () => {
  const row = (...cells: unknown[]) =>
    cells.map((cell, at) => String(cell).padEnd([15, 12, 16, 10, 0][at])).join("");
  const header = row("CONTAINER ID", "IMAGE", "CREATED", "PORTS", "SIZE");
  const containers = text(
    header,
    times(400, (at) =>
      row(
        `c0ffee${at}`,
        at === 123 ? "walrus:2" : "nginx:1",
        `${2 + (at % 9)} hours ago`,
        at % 4 ? "" : "80/tcp",
        at === 300 ? "1.2GB" : `${100 + at}MB`,
      ),
    ),
  );

  it("keep a row under its header", async () => {
    const result = await shown(containers, "Is walrus running?");
    expect(result).toContain(`\n${header}\n`);
    expect(result).toContain("walrus:2");
  });

  it("can be counted, with empty cells and spaces inside cells", async () => {
    expect(await ask(containers, { where: "ports = 80/tcp", count: "*" })).toContain("100 of 400 rows");
    expect(await ask(containers, { where: "container id = c0ffee123", count: "created" })).toContain(
      "8 hours ago: 1",
    );
  });

  it("keep their cells apart where a wide value pushes a row aside", async () => {
    const process = (pid: number, size: number, command: string) =>
      `root ${String(pid).padStart(5)} ${String(size).padStart(5)}  0.5 ${command}`;
    const processes = text(
      "USER   PID   VSZ %CPU COMMAND",
      times(50, (at) => process(at, at === 20 ? 123_456_789 : 10, "node app.js --watch")),
    );
    expect(await ask(processes, { sum: "VSZ" })).toContain("sum of VSZ: 123457279");
    expect(await ask(processes, { count: "command" })).toContain("node app.js --watch: 50");
  });

  it("end where a log goes on below them", () => {
    const log = text(
      containers.split("\n").slice(0, 10),
      times(200, (at) => `Step ${at}/200: compiling module_${at}.c`),
    );
    expect(readDocument(log).format).toBe("log");
  });

  it("show the largest row when asked for it, whatever the unit", async () => {
    expect(await shown(containers, "Which container is the biggest?")).toContain("1.2GB");
  });
});

describe("a question about the most or the least", () => {
  const orders = Array.from({ length: 600 }, (_, at) => ({
    id: `ord-${at}`,
    total: at === 217 ? 9000 : at === 431 ? 2 : 100 + ((at * 37) % 500),
    placed: at === 333 ? "2026-09-01" : `2025-0${1 + (at % 9)}-15`,
  }));
  const csv = text(
    "id,total,placed",
    orders.map((order) => Object.values(order).join()),
    "Total,220000,",
  );

  describe.each([
    ["a table", csv],
    ["flat records", JSON.stringify({ orders })],
    ["nested records", JSON.stringify(orders.map((order) => ({ ...order, ship: { to: "Lyon" } })))],
  ])("in %s", (_, output) => {
    it.each([
      ["Which order has the highest total?", "ord-217"],
      ["Find the cheapest order", "ord-431"],
      ["What is the most recent order?", "ord-333"],
    ])("keeps the answer to %j", async (intent, id) => {
      expect(await shown(output, intent, 600)).toContain(id);
    });
  });
});

it.each([
  ["boxes", "├─┬ ", "│ ├─┬ ", "│ │ └── "],
  ["ASCII", "[INFO] +- ", "[INFO] |  +- ", "[INFO] |  |  \\- "],
])("keeps a name in a tree of %s under those that it hangs from", async (_, top, middle, leaf) => {
  const tree = times(200, (at) =>
    text(
      `${top}app${at}`,
      `${middle}other`,
      `${middle}lib${at}`,
      `${leaf}${at === 77 ? "walrus" : "left-pad"}`,
    ),
  );
  const above = (await shown(text(tree), "What pulls in walrus?", 150)).split("walrus")[0];
  expect([above.match(/app\d+/g).at(-1), above.match(/lib\d+/g).at(-1)]).toEqual(["app77", "lib77"]);
});

it("keeps the verdict of tests that are named in sentences", async () => {
  const run = text(
    times(500, (at) => `   ✓ signs up, out and in, with a cookie that scripts never see  ${at}ms`),
    "      Tests  500 passed (500)",
    "   Duration  12.50s",
  );
  expect(await shown(run, "Run the suite")).toContain("Tests  500 passed (500)");
});

describe("a compiler's output", () => {
  const warning = (at: number) =>
    text(
      `warning: unused variable: \`spare${at}\``,
      ` --> src/main.rs:${at}:9`,
      "  |",
      `${at} | let spare${at} = 1;`,
      "  |     ^^^^^^ help: if this is intentional, prefix it with an underscore",
      "",
    );

  it("is a log, however many sentences it holds", () => {
    expect(readDocument(text(times(80, warning))).format).toBe("log");
  });

  it("keeps the first error, and not the notes that follow it", async () => {
    const first = "a.cpp:7:13: error: no match for ‘operator<<’ (operand types are ‘ostream’ and ‘Order’)";
    const notes = times(
      300,
      (at) => `/usr/include/ostream:${at}:5: note:   template argument substitution failed:`,
    );
    const result = await shown(text(first, notes, "a.cpp:9:1: error: ‘totl’ was not declared"), "Compile it");
    expect(result).toContain(first);
    expect(result).toContain("‘totl’ was not declared");
  });
});

it("keeps each distinct failure among many copies of one", async () => {
  const same = times(150, (at) => `FAILED test_pay.py::test_load[${at}] - KeyError: 'amount'`);
  const other = "FAILED test_pay.py::test_round - AssertionError: 0.59 != 0.6";
  const result = await shown(text(same, other, same, "301 failed in 2s"), "Which tests fail?");
  expect(result).toContain(same[0]);
  expect(result).toContain(other);
});

it("reads a million short lines in runs, and still finds and marks them exactly", async () => {
  const output = text(
    "n",
    times(1_000_000, (at) => (at === 700_000 ? "walrus" : String(at % 10))),
  );
  expect(readDocument(output).units.length).toBeLessThan(20_000);
  const result = await shown(output, "walrus");
  expect(result).toContain("\nwalrus\n");
  expect(checkLinedView(result, output, "walrus").length).toBeGreaterThan(0);
});

describe("psql", () => {
  it("has one row where a value takes several lines", async () => {
    const rows = times(100, (at) =>
      text(` view${at} | SELECT id     +| f`, `        | FROM ${at === 60 ? "walrus" : "orders"}   | `),
    );
    const output = text("  name  |   definition   | x", "--------+----------------+---", rows, "(100 rows)");
    expect(await ask(output, { count: "*" })).toMatch(/^\[100 rows in/);
    expect(await ask(output, { where: "definition contains walrus", count: "name" })).toContain("view60: 1");
    expect(await shown(output, "Which view reads walrus?")).toContain(rows[60]);
  });

  it("keeps an expanded row's field under that row's first field", async () => {
    const record = (at: number) =>
      text(
        `-[ RECORD ${at + 1} ]---`,
        `name | setting${at}`,
        times(20, (field) => `field${field} | ${at === 70 && field === 18 ? "walrus" : "off"}`),
      );
    const above = (await shown(text(times(100, record)), "walrus", 120)).split("walrus")[0];
    expect(above.match(/setting\d+/g).at(-1)).toBe("setting70");
    const { text: byDefault } = await view(text(times(100, record)), { intent: "What is setting70?" });
    expect(byDefault).toContain(record(70));
  });
});

it("says that it took a first line of numbers for a header", async () => {
  const sizes = text(times(50, (at) => `${at + 4}K\t/usr/lib/part${at}`));
  expect(await ask(sizes, { count: "*" })).toMatch(/49 rows .*first line as the header/);
});

it.each([
  ["binary data", Uint8Array.from({ length: 40_000 }, (_, at) => (at * at * 31 + (at >> 3)) % 256)],
  ["UTF-16", Buffer.from(text(times(900, (at) => `order ${at} went to Lyon`)), "utf16le")],
])("names %s, and shows little of it", async (cause, bytes) => {
  const result = await view(new TextDecoder().decode(bytes), { intent: "What is in this file?" });
  expect(result.text.split("\n")[0]).toContain(`this is ${cause}`);
  expect(result.tokensAfter).toBeLessThanOrEqual(400);
});

it("keeps a commit's author and date with its message", async () => {
  const commit = (at: number) =>
    text(`commit ${String(at).padStart(40, "a")}`, "Author: Test User", `Date:   day ${at}`, "");
  const log = times(200, (at) =>
    text(commit(at), `    ${at === 120 ? "Repair the walrus export" : "Tidy up"}`, ""),
  );
  expect(await shown(text(log), "walrus export")).toContain(`${commit(120)}\n    Repair the walrus export`);
});
