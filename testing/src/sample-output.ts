const WORDS =
  `account batch cache carrier client customer delivery depot discount invoice ledger order parcel payment
  pending queue receipt refund region route schedule shipment stock supplier ticket total update vendor warehouse weight
  the a of to was is for with after before late new open closed checks sends holds moves`.split(/\s+/);

interface Random {
  number(below: number): number;
  word(): string;
  words(count: number): string;
}

interface Format {
  open?: string;
  /** The nth record. Each holds its number, so no two are alike. */
  record(n: number, random: Random): string;
  separator?: string;
  close?: string;
}

const sentence = (n: number, r: Random) => `The ${r.words(6 + r.number(12))} in case ${n}.`;
const jsonRecord = (n: number, r: Random) =>
  `{"id":${n},"status":"${r.word()}","total":${r.number(900)}.${r.number(9)}0,"owner":null,"tags":[],"note":"${r.words(7)}"}`;
const cells = (n: number, r: Random) => [`SKU-${n}`, r.words(3), r.number(500), r.word()];

const FORMATS = {
  log: {
    record: (n, r) =>
      `2025-03-01T10:${10 + r.number(50)}:${10 + r.number(50)}Z ${r.number(40) ? "INFO" : "ERROR"} [${r.word()}] ${r.words(2 + r.number(4))} request=${n} took ${r.number(900)}ms`,
  },
  json: { open: '{"next_cursor":"c-2","items":[', record: jsonRecord, separator: ",", close: "]}" },
  "json-lines": { record: jsonRecord },
  csv: { open: "sku,name,stock,state\n", record: (n, r) => cells(n, r).join(",") },
  "markdown-table": {
    open: "| sku | name | stock | state |\n| --- | --- | --- | --- |\n",
    record: (n, r) => `| ${cells(n, r).join(" | ")} |`,
  },
  html: {
    open: "<!doctype html><html><head><title>Orders</title></head><body>",
    record: (n, r) =>
      `<div class="card"><h2>Part ${n}</h2><p>${sentence(n, r)} <a href="/p/${n}">${r.word()}</a></p><p>${sentence(n, r)}</p></div>`,
    close: "</body></html>",
  },
  prose: { record: (n, r) => `${n % 5 ? "" : `## Part ${n}\n\n`}${sentence(n, r)} ${sentence(n, r)}\n` },
  code: {
    open: "import os\nfrom decimal import Decimal\n\n",
    record: (n, r) =>
      `def ${r.word()}_${n}(item, limit):\n    """${sentence(n, r)}"""\n    if not  item.${r.word()}:\n        return None\n    return item.${r.word()} * ${r.number(99)}\n`,
  },
  diff: {
    record: (n, r) =>
      `diff --git a/m${n}.py b/m${n}.py\n--- a/m${n}.py\n+++ b/m${n}.py\n@@ -1,3 +1,3 @@\n import ${r.word()}\n-${r.word()} = ${n}\n+${r.word()} = ${r.number(99)}\n print("${r.words(4)}")`,
  },
  "search-hits": {
    record: (n, r) =>
      `src/${WORDS[(n >> 3) % 30]}_${n >> 3}.py:${n + 1}:    ${r.word()} = load("${r.words(3)}")`,
  },
  yaml: {
    open: "services:\n",
    record: (n, r) =>
      `  service-${n}:\n    image: ${r.word()}:1.${r.number(30)}\n    labels:\n      note: ${r.words(5)}`,
  },
  xml: {
    open: '<?xml version="1.0"?>\n<orders>\n',
    record: (n, r) =>
      `  <order id="${n}">\n    <state>${r.word()}</state>\n    <note>${r.words(6)}</note>\n  </order>`,
    close: "\n</orders>",
  },
  "one-line": { record: (n, r) => `${r.words(9)} ${n}`, separator: " " },
} satisfies Record<string, Format>;

export type SampleFormat = keyof typeof FORMATS;
export const SAMPLE_FORMATS = Object.keys(FORMATS) as SampleFormat[];

/** A well-formed tool output of about this many characters. The same seed gives the same text. */
export function sampleOutput(name: SampleFormat, length: number, seed = 1): string {
  let state = (Math.abs(seed) % 2_147_483_646) + 1;
  const random: Random = {
    number(below) {
      state = (state * 48_271) % 2_147_483_647;
      return state % below;
    },
    word: () => WORDS[random.number(WORDS.length)] ?? "",
    words: (count) => Array.from({ length: count }, random.word).join(" "),
  };
  const { open = "", record, separator = "\n", close = "" }: Format = FORMATS[name];
  const records: string[] = [];
  for (let size = 0; size < length; size += (records.at(-1)?.length ?? 0) + separator.length) {
    records.push(record(records.length, random));
  }
  return open + records.join(separator) + close;
}
