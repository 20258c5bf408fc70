import { describe, expect, it } from "vitest";
import { allPages, ask } from "../../testing/engine.ts";

const COLUMNS = ["id", "city", "Order Total", "status"];
const ROWS = [
  ["1", "Oslo", "0.10", "open"],
  ["2", "Port of Spain, Trinidad and Tobago", "0.20", "open"],
  ["3", "Oslo", "1000.00", "paid"],
  ["4", "Lima", "9007199254740993", "paid"],
  ["5", "Lima", "", "void"],
];
const delimited = (separator: string, end = "\n") =>
  [COLUMNS, ...ROWS]
    .map((row) => row.map((cell) => (cell.includes(",") ? `"${cell}"` : cell)).join(separator))
    .join(end);
const records = ROWS.map(
  ([id, city, total, status]) =>
    `{"id":${id},"city":"${city}","order_total":${total || null},"status":"${status}"}`,
);

const FORMS = {
  csv: delimited(","),
  "csv as a spreadsheet saves it": `\ufeffOrders of March\r\n\r\n${delimited(";", "\r\n")}\r\n`,
  tsv: delimited("\t"),
  markdown: [COLUMNS, COLUMNS.map(() => "---"), ...ROWS].map((row) => `| ${row.join(" | ")} |`).join("\n"),
  psql: `${[COLUMNS.join(" | "), "---+---+---+---", ...ROWS.map((row) => row.join(" | "))].join("\n")}\n(5 rows)\n`,
  html: `<html><body><table>${[COLUMNS, ...ROWS].map((row) => `<tr><td>${row.join("</td><td>")}</td></tr>`).join("")}</table></body></html>`,
  json: `{"total":5,"next":null,"orders":[${records.join(",")}]}`,
  "json lines": records.join("\n"),
  "csv inside json": JSON.stringify([{ type: "text", text: delimited(",") }]),
};

describe.each(Object.entries(FORMS))("over %s", (_, output) => {
  it("counts what matches", async () => {
    const counts = {
      "status = OPEN": 2,
      "status != open and order total >= 1,000": 2,
      "city contains spain or id in (4, 5)": 3,
      'city = "Port of Spain, Trinidad and Tobago"': 1,
      "order total is null": 1,
      "order total > 9007199254740992": 1,
      "order total < 0.2": 1,
    };
    for (const [where, count] of Object.entries(counts)) {
      expect(await ask(output, { where, count: "*" }), where).toMatch(
        new RegExp(`^\\[${count} of 5 rows in [^.]*(.text")? match.\\]$`),
      );
    }
  });

  it("adds exactly", async () => {
    expect(await ask(output, { where: "status = open", sum: "order total" })).toMatch(/: 0\.30$/);
    expect(await ask(output, { sum: "order total" })).toContain(
      ": 9007199254741993.30 (rows without a number: 1)",
    );
  });

  it("sorts by number, with empty cells last", async () => {
    const text = await ask(output, { sort: "order total desc" });
    expect(text.match(/Oslo|Lima|Spain/g)).toEqual(["Lima", "Oslo", "Spain", "Oslo", "Lima"]);
  });

  it("names the columns when one is unknown", async () => {
    expect(await ask(output, { sum: "price" })).toMatch(/no column "price".*"id", "city"/);
  });
});

it("counts and sums by value", async () => {
  expect(
    await ask(FORMS.csv, { where: "id < 4", count: "status", sum: "Order Total" }),
  ).toMatchInlineSnapshot(`
    "[3 of 5 rows in the table at lines 1-6 match.]
    sum of Order Total: 1000.30
    2 distinct values, with their rows:
    paid: 1, sum 1000.00
    open: 2, sum 0.30"
  `);
});

it('keeps null, "null", "" and a missing key apart', async () => {
  const json = '[{"a":null},{"a":""},{"a":"null"},{}]';
  expect(await ask(json, { count: "a" })).toContain('null: 1\n"": 1\n"null": 1\n(missing): 1');
  expect(await ask(json, { where: 'a = "null"' })).toMatch(/\]\n\[2\]: \{"a":"null"\}$/);
  expect(await ask(json, { where: 'a = ""' })).toMatch(/\]\n\[1\]: \{"a":""\}$/);
});

it.each([
  [["1.234,50", "0,25", "1,125", "-1"], "1234.875"],
  [["1,234.50", "0.25", "1,125", "-1"], "2358.75"],
  [["$5", "-$1.50", "3 €", "n/a"], "3.50 $ + 3 € (rows without a number: 1)"],
  [["1e3", "2.5E-1", "2024-01-05", "1.2.3"], "1000.25 (rows without a number: 2)"],
])("adds %j", async (cells, sum) => {
  const table = `name;price\n${cells.map((cell) => `a;${cell}`).join("\n")}`;
  expect((await ask(table, { sum: "price" })).split("\n")[1]).toBe(`sum of price: ${sum}`);
});

it("leaves a table's total row and empty rows out", async () => {
  expect(await ask("name,n\na,1\nb,2\nc,3\nd,4\n,\nTotal,10", { sum: "n" })).toMatch(
    /without its total row.*\nsum of n: 10$/,
  );
});

it.each([
  `{"next_cursor":"c2","orders":[${records}]}`,
  `{"meta":{"total_count":80},"orders":[${records}]}`,
  `{"data":{"pageInfo":{"hasNextPage":true},"orders":[${records}]}}`,
  `Showing 5 of 80 results\n${FORMS.csv}`,
])("says when the original is one page of more (%#)", async (output) => {
  expect(await ask(output, { count: "*" })).toContain("only part of the data");
});

it("chooses rows by their columns or a path, and names those that it left out", async () => {
  const json = '{"a":[{"n":1},{"n":2},{"n":3}],"b":[{"n":10,"user":{"name":"x"}},{"n":20}]}';
  expect(await ask(json, { sum: "n" })).toBe(
    '[3 rows in "a". Not included: "b" (2 rows). Choose with path or lines.]\nsum of n: 6',
  );
  expect(await ask(json, { path: "b", sum: "n" })).toContain("sum of n: 30");
  expect(await ask(json, { where: "user.name = x", sum: "n" })).toContain("sum of n: 10");
});

it("keeps a table's header for rows chosen by lines", async () => {
  expect(await ask(FORMS.csv, { lines: "3-4", sum: "id" })).toBe(
    "[2 rows in those lines of the table at lines 1-6.]\nsum of id: 5",
  );
});

it("pages rows under their header", async () => {
  const rows = Array.from({ length: 4000 }, (_, at) => `item-${at},${at}`);
  const pages = await allPages(`name,n\n${rows.join("\n")}`, { sort: "-n" });
  expect(pages.length).toBeGreaterThan(2);
  expect(pages.every((page) => page.split("\n")[1] === "name,n")).toBe(true);
  expect(pages.join("\n").match(/^item.*/gm)).toEqual(rows.toReversed());
});

it.each([
  [FORMS.csv, { where: "city = Trinidad and Tobago" }, "Put quotes around"],
  [FORMS.csv, { where: "id = 1 and (id = 2 or id = 3)" }, "without parentheses"],
  ['{"errors":[],"orders":[{"id":1}]}', { where: "idd = 1" }, 'no column "idd"'],
  [FORMS.csv, { where: "city > March 3" }, "Compared as text"],
  [FORMS.json, { lines: "1-2", count: "*" }, "with a path"],
  ["Just a sentence.", { count: "*" }, "no table or JSON array"],
])("says how to fix query %#", async (output, query, advice) => {
  expect(await ask(output, query)).toContain(advice);
});
