import { Readable } from "node:stream";
import { DIMENSIONS, type Dimension, type SelectionQuery, type Step } from "@keepline/core/contracts";
import { stringify } from "csv-stringify/sync";
import { toSnakeCase } from "drizzle-orm/casing";
import { DateTime } from "luxon";
import { COUNTS } from "../accounting/counts.ts";
import { type Part, toMoney } from "../accounting/to-figures.ts";
import type { RatesOf } from "../prices/price-book.ts";
import type { Services } from "../services.ts";
import { readRange, splitRange } from "./calendar.ts";
import { openBooks } from "./open-books.ts";
import { readKeyNames } from "./read-breakdown.ts";
import { readRollups } from "./read-rollups.ts";

const NAMES = ["start", "agent", "tool", "model", "key", "keyName", "shadow"] as const;
const MONEY = ["netUsd", "savedUsd", "missUsd", "definitionUsd", "shadowUsd", "estimated"] as const;
const RATES = ["inputPrice", "cacheWritePrice", "cacheReadPrice", "outputPrice"] as const;
const COLUMNS = [...NAMES, ...MONEY, ...RATES, ...COUNTS];

/** A name that starts like a formula gets a leading quote, so that a spreadsheet shows it as text. */
const CSV = {
  columns: COLUMNS,
  escape_formulas: true,
  quoted_string: true,
  record_delimiter: "windows",
} as const;

/** Each row holds the tokens and prices behind its dollars, so that a spreadsheet can recompute them. */
export async function exportSavings(
  services: Services,
  workspaceId: string,
  query: SelectionQuery & { step?: Step },
): Promise<ReadableStream> {
  const { db } = services;
  const steps = splitRange(readRange(query), query.step ?? "day", query.timeZone);
  const [ratesOf, keyNames] = await Promise.all([
    openBooks(services, workspaceId),
    readKeyNames(db, workspaceId),
  ]);

  async function* chunks() {
    // Without a byte-order mark, Excel reads UTF-8 in the system's old code page.
    yield stringify([COLUMNS.map(toSnakeCase)], { bom: true, record_delimiter: "windows" });
    for (const range of steps) {
      const [parts = []] = await readRollups(db, {
        workspaceId,
        filter: query,
        ranges: [range],
        by: DIMENSIONS,
      });
      const start = DateTime.fromMillis(range.from, { zone: query.timeZone }).toISO({
        suppressMilliseconds: true,
      });
      const rows = parts
        .filter(({ counts }) => Object.values(counts).some(Boolean))
        .sort((a, b) => a.agent.localeCompare(b.agent) || a.tool.localeCompare(b.tool))
        .map((part) => ({ start, keyName: keyNames.get(part.key), ...toRow(part, ratesOf) }));
      if (rows.length > 0) yield stringify(rows, CSV);
    }
  }
  return Readable.toWeb(Readable.from(chunks(), { objectMode: false })) as ReadableStream;
}

function toRow(part: Part & Record<Dimension, string>, ratesOf: RatesOf) {
  const { isShadow, counts, ...names } = part;
  const money = toMoney([part], ratesOf);
  const rates = ratesOf(part.model);
  return {
    ...names,
    ...counts,
    // Summing a column of dollars must not mix shadow savings into real ones.
    ...(isShadow ? { shadowUsd: money.savedUsd } : money),
    shadow: Number(isShadow),
    estimated: Number(money.estimated),
    inputPrice: rates?.input,
    cacheWritePrice: rates?.cacheWrite,
    cacheReadPrice: rates?.cacheRead,
    outputPrice: rates?.output,
  };
}
