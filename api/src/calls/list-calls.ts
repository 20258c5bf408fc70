import type { listCallsContract, ReplyOf } from "@keepline/core/contracts";
import { type SQL, sql } from "drizzle-orm";
import type { z } from "zod";
import type { LedgerEvent } from "../accounting/events.ts";
import { readRange } from "../analytics/calendar.ts";
import { openBooks } from "../analytics/open-books.ts";
import { isSelected } from "../analytics/read-rollups.ts";
import type { Queryable } from "../db/database.ts";
import { indexedTransaction } from "../db/indexed-transaction.ts";
import { DAY_MS, floorTo, QUARTER_MS, type Range } from "../ledger/spans.ts";
import { ledgerEvents, ledgerRollups } from "../ledger/tables.ts";
import type { Services } from "../services.ts";
import { accountCalls, toCall } from "./account-calls.ts";

type CallsQuery = z.output<typeof listCallsContract.query>;

/** How each outcome is counted in a rollup, and told on a call. */
const OUTCOMES = {
  any: { count: sql`calls`, isCall: sql`outcome is not null` },
  whole: { count: sql`calls - trimmed_calls`, isCall: sql`outcome = 'whole'` },
  trimmed: { count: sql`trimmed_calls`, isCall: sql`outcome in ('trimmed', 'missed')` },
  missed: { count: sql`missed_calls`, isCall: sql`outcome = 'missed'` },
};

export async function listCalls(
  services: Services,
  workspaceId: string,
  query: CallsQuery,
): Promise<ReplyOf<typeof listCallsContract>> {
  const ratesOf = await openBooks(services, workspaceId);
  const found = await indexedTransaction(services.db, (tx) =>
    findCalls(tx, workspaceId, query, query.limit + 1),
  );
  const page = found.slice(0, query.limit);
  const last = found.length > page.length ? page.at(-1) : undefined;
  const accounts = await accountCalls(services.db, workspaceId, page);
  return {
    calls: accounts.map((account) => toCall(account, ratesOf)),
    nextCursor: last ? `${last.at}_${last.id}` : null,
  };
}

/** The rollups say which days and quarter hours hold matches, so a rare filter needs neither an index nor a scan. */
async function findCalls(db: Queryable, workspaceId: string, query: CallsQuery, wanted: number) {
  const { from, to } = readRange(query);
  const [cursorAt, cursorId] = query.cursor?.split("_") ?? [];
  const range = { from: query.from ? from : 0, to: cursorAt ? Math.min(to, Number(cursorAt) + 1) : to };
  const { count, isCall } = OUTCOMES[query.outcome ?? "any"];
  const search = { db, range, wanted, count, isMatch: isSelected(workspaceId, query) };

  const days = await findSpans(search, DAY_MS, [range]);
  const quarters = await findSpans(search, QUARTER_MS, days);
  const isAfterCursor = cursorAt ? sql`and (at, id) < (${cursorAt}::bigint, ${cursorId}::uuid)` : undefined;
  const rows = await db.execute<{ event: LedgerEvent }>(sql`
    select event from ${asRows(quarters)}, lateral (
      select at, id, event from ${ledgerEvents}
      where ${search.isMatch} and ${isCall} and at >= ranges.from and at < ranges.to ${isAfterCursor}
      order by at desc, id desc limit ${wanted}
    ) as calls order by at desc, id desc limit ${wanted}`);
  return rows.map(({ event }) => event);
}

interface Search {
  db: Queryable;
  range: Range;
  wanted: number;
  count: SQL;
  isMatch: SQL;
}

/** The newest spans within some ranges that together hold enough matches. */
async function findSpans({ db, range, wanted, count, isMatch }: Search, spanMs: number, within: Range[]) {
  const spans: Range[] = [];
  let matches = 0;
  for (const { from, to } of within) {
    const rows = await db.execute<{ start: number; matches: number }>(sql`
      select start::float8, sum(${count}) as matches from ${ledgerRollups} as rollups
      where ${isMatch} and detailed and span_ms = ${spanMs} and start >= ${floorTo(from, spanMs)} and start < ${to}
      group by rollups.start having sum(${count}) > 0 order by rollups.start desc limit ${wanted + 1}`);
    for (const { start, ...row } of rows) {
      spans.push({ from: Math.max(start, range.from), to: Math.min(start + spanMs, range.to) });
      // The matches of a span that reaches the range's end may all lie past it, or on an earlier page.
      if (start + spanMs < range.to) matches += row.matches;
      if (matches >= wanted) return spans;
    }
  }
  return spans;
}

function asRows(ranges: Range[]): SQL {
  return sql`json_to_recordset(${JSON.stringify(ranges)}) as ranges ("from" bigint, "to" bigint)`;
}
