import { sql } from "drizzle-orm";
import { accountChange } from "../accounting/account-change.ts";
import type { LedgerEvent } from "../accounting/events.ts";
import type { Database, Transaction } from "../db/database.ts";
import { compileStatement } from "../db/execute-prepared.ts";
import { indexedTransaction } from "../db/indexed-transaction.ts";
import { loosenBudgets } from "../policies/loosen-budgets.ts";
import { loadHistory } from "./load-history.ts";
import { lockLedger } from "./lock-ledger.ts";
import { saveEvents } from "./save-events.ts";
import { ledgerEvents, ledgerInbox } from "./tables.ts";
import { updateRollups } from "./update-rollups.ts";

/** Bounds a transaction's time and memory after an outage has let the inbox grow. */
const MAX_INBOX_EVENTS = 5000;

/**
 * Moves `reported` and the oldest of the workspace's inbox into the ledger, in one transaction.
 * Their threads are accounted for without them and with them, and the rollups take the difference:
 * so the result is the same whether events come late, twice or out of order.
 *
 * @returns Whether the inbox may hold more.
 */
export function foldEvents(
  db: Database,
  workspaceId: string,
  reported: readonly LedgerEvent[],
): Promise<boolean> {
  return indexedTransaction(db, async (tx) => {
    const [exists, served] = await Promise.all([lockLedger(tx, workspaceId), takeInbox(tx, workspaceId)]);
    const arrived = [...served, ...reported];
    if (!exists || arrived.length === 0) return false;

    const [fresh, history] = await Promise.all([
      dropRepeats(tx, arrived),
      loadHistory(tx, workspaceId, arrived),
    ]);
    const change = accountChange(history, fresh);
    // A tick lets the events leave first, so that Postgres inserts them while their sums are worked out.
    const sent = new Promise<void>((resolve) => process.nextTick(resolve));
    await Promise.all([
      saveEvents(tx, workspaceId, fresh, change),
      sent.then(() => updateRollups(tx, workspaceId, change)),
      sent.then(() => loosenBudgets(tx, workspaceId, fresh, change)),
    ]);
    return served.length >= MAX_INBOX_EVENTS;
  });
}

async function takeInbox(tx: Transaction, workspaceId: string): Promise<LedgerEvent[]> {
  const rows = await tx.execute<{ events: LedgerEvent[] }>(sql`
    delete from ${ledgerInbox} where workspace_id = ${workspaceId} and id = any(array(
      select id from (
        select id, sum(size) over (order by id) - size as earlier
        from ${ledgerInbox} where workspace_id = ${workspaceId} order by id limit ${MAX_INBOX_EVENTS}
      ) as oldest where earlier < ${MAX_INBOX_EVENTS}
    )) returning events`);
  return rows.flatMap(({ events }) => events);
}

const selectKnown = compileStatement(sql`
  select replace(id::text, '-', '') as id from ${ledgerEvents}
  where id = any(array(select string_to_table(${sql.placeholder("ids")}, ',')::uuid))`);

/** Of the events that share an id, the first to arrive stays. */
async function dropRepeats(tx: Transaction, events: readonly LedgerEvent[]): Promise<LedgerEvent[]> {
  const known = await selectKnown(tx, { ids: events.map(({ id }) => id).join() });
  const seen = new Set(known.map(({ id }) => id));
  return events.filter(({ id }) => !seen.has(id) && seen.add(id));
}
