import type { ExpandQuery } from "@keepline/core/protocol";
import { and, eq, sql } from "drizzle-orm";
import type { Queryable } from "../db/database.ts";
import { isAnyOf } from "../db/is-any-of.ts";
import { originals } from "../storage/tables.ts";
import { expandQueries, ledgerInbox } from "./tables.ts";
import { fromServedExpand, type ServedExpand } from "./to-events.ts";

/** Expands are free, so what they store must be small. */
const MAX_QUERY_LENGTH = 1000;

/** Leave out `query` where no text may be kept. */
export async function recordMiss(
  db: Queryable,
  workspaceId: string,
  { query, ...expand }: ServedExpand & { query?: ExpandQuery },
): Promise<void> {
  const event = fromServedExpand(expand);
  // The lock keeps a query from being added just after its original's text was deleted.
  const keepQuery =
    query &&
    sql`with kept as (
      insert into ${expandQueries} (workspace_id, ref, event_id, query)
      select workspace_id, ref, ${event.id}, ${JSON.stringify(query, shorten)} from ${originals}
      where workspace_id = ${workspaceId} and ref = ${expand.ref} and details is not null for share
    )`;
  await db.execute(sql`${keepQuery}
    insert into ${ledgerInbox} (workspace_id, size, events) values (${workspaceId}, 1, ${JSON.stringify([event])})`);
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

function shorten(_field: string, value: unknown): unknown {
  return typeof value === "string" ? value.slice(0, MAX_QUERY_LENGTH) : value;
}
