import type { ExpandQuery } from "@keepline/core/protocol";
import { and, eq, sql } from "drizzle-orm";
import type { LedgerEvent } from "../accounting/events.ts";
import type { Queryable } from "../db/database.ts";
import { isAnyOf } from "../db/is-any-of.ts";
import { expandQueries, ledgerInbox } from "./tables.ts";
import { fromServedCall, fromServedExpand, type ServedCall, type ServedExpand } from "./to-events.ts";

/** One row and no lock, so the transaction that stores and charges the calls hardly notices. */
export async function recordCalls(
  tx: Queryable,
  workspaceId: string,
  calls: readonly ServedCall[],
): Promise<void> {
  if (calls.length === 0) return;
  const events = calls.map((call) => fromServedCall(workspaceId, call));
  await tx.execute(intoInbox(workspaceId, events));
}

/** Leave out `query` where no text may be kept. */
export async function recordMiss(
  db: Queryable,
  workspaceId: string,
  { query, ...expand }: ServedExpand & { query?: ExpandQuery },
): Promise<void> {
  const event = fromServedExpand(expand);
  const keepQuery =
    query &&
    sql`with kept as (
      insert into ${expandQueries} (workspace_id, ref, event_id, query)
      values (${workspaceId}, ${event.ref}, ${event.id}, ${JSON.stringify(query)})
    )`;
  await db.execute(sql`${keepQuery} ${intoInbox(workspaceId, [event])}`);
}

/** Deletes what expands asked of these originals, or of all. */
export async function forgetQueries(
  tx: Queryable,
  workspaceId: string,
  refs?: readonly string[],
): Promise<void> {
  const isNamed = refs && isAnyOf(expandQueries.ref, refs);
  await tx.delete(expandQueries).where(and(eq(expandQueries.workspaceId, workspaceId), isNamed));
}

function intoInbox(workspaceId: string, events: readonly LedgerEvent[]) {
  return sql`insert into ${ledgerInbox} (workspace_id, size, events)
    values (${workspaceId}, ${events.length}, ${JSON.stringify(events)})`;
}
