import { sql } from "drizzle-orm";
import type { LedgerEvent } from "../accounting/events.ts";
import type { Queryable } from "../db/database.ts";
import { compileStatement } from "../db/execute-prepared.ts";
import { ledgerEvents } from "./tables.ts";

/**
 * More than a context window holds. A result that is further back stops adding to its saving,
 * which bounds the work for a client that gives every call the same conversation.
 */
const MAX_THREAD_EVENTS = 2000;

/** No index serves `is not distinct from`, so Postgres must use that of the reference. */
const select = compileStatement(sql`
  select history.event
  from (
    select unnest(${sql.placeholder("threads")}::uuid[])
    union
    select linked.thread
    from unnest(${sql.placeholder("refs")}::text[]) as refs (ref), lateral (
      select thread from ${ledgerEvents}
      where ref = refs.ref and workspace_id is not distinct from ${sql.placeholder("workspaceId")}
      limit ${MAX_THREAD_EVENTS}
    ) as linked
  ) as threads (thread),
  lateral (
    select event from ${ledgerEvents} where thread = threads.thread order by at desc limit ${MAX_THREAD_EVENTS}
  ) as history`);

/** Selects each recorded `event` that can change these events' figures, or be changed by them. */
export function selectHistory(db: Queryable, workspaceId: string, events: readonly LedgerEvent[]) {
  const threads = [...new Set(events.map(({ thread }) => thread))];
  const refs = [...new Set(events.flatMap((event) => (event.type !== "request" && event.ref) || []))];
  return select(db, { workspaceId, threads, refs });
}
