import { sql } from "drizzle-orm";
import { accountChange } from "../accounting/account-change.ts";
import type { LedgerEvent } from "../accounting/events.ts";
import type { Transaction } from "../db/database.ts";
import { compileStatement, executeIndexed } from "../db/execute-prepared.ts";
import { loosenBudgets } from "../policies/loosen-budgets.ts";
import { workspaces } from "../workspaces/tables.ts";
import { lockLedger } from "./lock-ledger.ts";
import { saveEvents } from "./save-events.ts";
import { selectHistory } from "./select-history.ts";
import { ledgerEvents, ledgerInbox } from "./tables.ts";
import { updateRollups } from "./update-rollups.ts";

/** Bounds a transaction's time and memory, also after an outage has let the inbox grow. */
export const MAX_FOLD_EVENTS = 5000;

const isOwn = sql`workspace_id = ${sql.placeholder("workspaceId")}`;

const selectWorkspace = compileStatement(
  sql`select from ${workspaces} where id = ${sql.placeholder("workspaceId")}`,
);

const selectKnown = compileStatement(sql`
  select replace(id::text, '-', '') as id from ${ledgerEvents}
  where id = any(array(select string_to_table(${sql.placeholder("ids")}, ',')::uuid))`);

const takeOldest = compileStatement(sql`
  delete from ${ledgerInbox} where ${isOwn} and id = any(array(
    select id from (
      select id, sum(size) over (order by id) - size as earlier
      from ${ledgerInbox} where ${isOwn} order by id limit ${MAX_FOLD_EVENTS}
    ) as oldest where earlier < ${MAX_FOLD_EVENTS}
  )) returning events`);

/**
 * Adds events to the ledger. Their threads are accounted for without them and with them, and the rollups take
 * the difference: so the result is the same whether events come late, twice or out of order.
 */
export async function foldEvents(tx: Transaction, workspaceId: string, events: readonly LedgerEvent[]) {
  if (events.length === 0) return;
  const [, workspace = [], known = [], rows = []] = await executeIndexed(
    tx,
    lockLedger(tx, workspaceId),
    selectWorkspace(tx, { workspaceId }),
    selectKnown(tx, { ids: events.map(({ id }) => id).join() }),
    selectHistory(tx, workspaceId, events),
  );
  if (workspace.length === 0) return;

  // Of the events that share an id, the first to arrive stays.
  const seen = new Set(known.map(({ id }) => id));
  const fresh = events.filter(({ id }) => !seen.has(id) && seen.add(id));
  const history = rows.map(({ event }): LedgerEvent => event);
  const change = accountChange(history, fresh);
  // A tick lets the first events leave, so that Postgres inserts them while their sums are worked out.
  const sent = new Promise<void>((resolve) => process.nextTick(resolve));
  await Promise.all([
    saveEvents(tx, workspaceId, fresh, change),
    sent.then(() => updateRollups(tx, workspaceId, change)),
    sent.then(() => loosenBudgets(tx, workspaceId, fresh, change)),
  ]);
}

/** Folds the oldest events of the workspace's inbox, and tells whether it may hold more. */
export async function foldInbox(tx: Transaction, workspaceId: string): Promise<boolean> {
  const [, rows = []] = await executeIndexed(
    tx,
    lockLedger(tx, workspaceId),
    takeOldest(tx, { workspaceId }),
  );
  const served = rows.flatMap(({ events }): LedgerEvent[] => events);
  await foldEvents(tx, workspaceId, served);
  return served.length >= MAX_FOLD_EVENTS;
}
