import { sql } from "drizzle-orm";
import type { LedgerEvent } from "../accounting/events.ts";
import type { Transaction } from "../db/database.ts";
import { ledgerEvents } from "./tables.ts";

/**
 * More than a context window holds. A result that is further back stops adding to its saving,
 * which bounds the work for a client that gives every call the same conversation.
 */
const MAX_THREAD_EVENTS = 2000;

/** Loads the recorded events that can change these events' figures, or be changed by them. */
export async function loadHistory(
  tx: Transaction,
  workspaceId: string,
  events: readonly LedgerEvent[],
): Promise<LedgerEvent[]> {
  const threads = [...new Set(events.map(({ thread }) => thread))];
  const refs = [...new Set(events.flatMap((event) => (event.type !== "request" && event.ref) || []))];
  // No index serves `is not distinct from`, so Postgres must use that of the reference.
  const rows = await tx.execute<{ event: LedgerEvent }>(sql`
    select history.event
    from (
      select unnest(${sql.param(threads)}::uuid[])
      union
      select linked.thread
      from unnest(${sql.param(refs)}::text[]) as refs (ref),
        lateral (
          select thread from ${ledgerEvents}
          where ref = refs.ref and workspace_id is not distinct from ${workspaceId} limit ${MAX_THREAD_EVENTS}
        ) as linked
    ) as threads (thread),
    lateral (
      select event from ${ledgerEvents} where thread = threads.thread order by at desc limit ${MAX_THREAD_EVENTS}
    ) as history`);
  return rows.map(({ event }) => event);
}
