import type { listCallsContract } from "@keepline/core/contracts";
import { type SQL, sql } from "drizzle-orm";
import type { z } from "zod";
import type { Line } from "../accounting/counts.ts";
import type { LedgerEvent } from "../accounting/events.ts";
import { readRange } from "../analytics/calendar.ts";
import { isSelected } from "../analytics/read-rollups.ts";
import type { Transaction } from "../db/database.ts";
import { lineIds } from "../ledger/line-ids.ts";
import { QUARTER_MS, type Range, SPANS_MS } from "../ledger/spans.ts";
import { ledgerEvents, ledgerRollups } from "../ledger/tables.ts";

export type CallsQuery = z.output<typeof listCallsContract.query>;

/** How each outcome is counted in a rollup, and told on a call. */
const OUTCOMES = {
  any: { count: sql`calls`, isCall: sql`outcome is not null` },
  whole: { count: sql`calls - trimmed_calls`, isCall: sql`outcome = 'whole'` },
  trimmed: { count: sql`trimmed_calls`, isCall: sql`outcome in ('trimmed', 'missed')` },
  missed: { count: sql`missed_calls`, isCall: sql`outcome = 'missed'` },
};

interface Search {
  tx: Transaction;
  range: Range;
  wanted: number;
  count: SQL;
  isMatch: SQL;
}

/**
 * The rollups say which days, then which hours and at last which lines of which quarter hours hold matches.
 * So a page takes about as long under any mix of filters, however rare.
 */
export async function findCalls(tx: Transaction, workspaceId: string, query: CallsQuery, wanted: number) {
  const { from, to } = readRange(query);
  const [cursorAt, cursorId] = query.cursor?.split("_") ?? [];
  const range = { from: query.from ? from : 0, to: cursorAt ? Math.min(to, Number(cursorAt) + 1) : to };
  const { count, isCall } = OUTCOMES[query.outcome ?? "any"];
  const search = { tx, range, wanted, count, isMatch: isSelected(workspaceId, query) };

  let spans = [range];
  for (const spanMs of SPANS_MS) spans = await findSpans(search, spanMs, spans);
  const lines = await tx.execute<Pick<Line & Range, keyof Line | keyof Range>>(sql`
    select "from"::float8, "to"::float8, lines.* from ${asRows(spans)}, lateral (
      select agent, tool, model, key_id as "keyId", reason ${fromRollups(search, QUARTER_MS)} and ${count} > 0 offset 0
    ) as lines`);
  const idOf = lineIds(workspaceId);
  const places = lines.map(({ from, to, ...line }) => ({ from, to, line: idOf(line) }));

  const isAfterCursor = cursorAt ? sql`and (at, id) < (${cursorAt}::bigint, ${cursorId}::uuid)` : undefined;
  const rows = await tx.execute<{ event: LedgerEvent }>(sql`
    select event from ${asRows(places)}, lateral (
      select at, id, event from ${ledgerEvents}
      where line = ranges.line and ${isCall} and at >= ranges.from and at < ranges.to ${isAfterCursor}
      order by at desc, id desc limit ${wanted}
    ) as calls order by at desc, id desc limit ${wanted}`);
  return rows.map(({ event }) => event);
}

/** The newest spans within some ranges that together hold enough matches. */
async function findSpans(search: Search, spanMs: number, within: Range[]): Promise<Range[]> {
  const { tx, range, wanted, count } = search;
  const rows = await tx.execute<{ start: number; matches: number }>(sql`
    select start::float8, matches from ${asRows(within)}, lateral (
      select start, sum(${count}) as matches ${fromRollups(search, spanMs)}
      group by start having sum(${count}) > 0 order by start desc limit ${wanted + 1}
    ) as spans order by 1 desc`);
  const spans: Range[] = [];
  let matches = 0;
  for (const { start, ...row } of rows) {
    spans.push({ from: Math.max(start, range.from), to: Math.min(start + spanMs, range.to) });
    // The matches of a span that reaches the range's end may all lie past it, or on an earlier page.
    if (start + spanMs < range.to) matches += row.matches;
    if (matches >= wanted) break;
  }
  return spans;
}

function fromRollups({ isMatch }: Search, spanMs: number): SQL {
  return sql`from ${ledgerRollups} where ${isMatch} and detailed and span_ms = ${spanMs}
    and start > ranges.from - ${spanMs} and start < ranges.to`;
}

function asRows(ranges: (Range & { line?: string })[]): SQL {
  return sql`json_to_recordset(${JSON.stringify(ranges)}) as ranges ("from" bigint, "to" bigint, line uuid)`;
}
