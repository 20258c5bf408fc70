import { type SQL, sql } from "drizzle-orm";
import type { PgTable } from "drizzle-orm/pg-core";
import type { Config } from "../config.ts";
import type { Database } from "../db/database.ts";
import { retryBudgets } from "../policies/retry-budgets.ts";
import { budgetChanges } from "../policies/tables.ts";
import { workspaces } from "../workspaces/tables.ts";
import { DAY_MS, floorTo, SPANS_MS } from "./spans.ts";
import { ledgerEvents, ledgerRollups } from "./tables.ts";

/** Two years and a month: a year can be set against the one before it. */
const ROLLUP_DAYS = 762;

const BATCH_ROWS = 5000;

/** The time of the oldest event that is kept. An older one is refused, as it could not be told from a repeat. */
export function oldestEventTime({ ledgerDays }: Pick<Config, "ledgerDays">): number {
  return floorTo(Date.now() - ledgerDays * DAY_MS, DAY_MS);
}

/** Keeps the ledger's size bounded, and gives loosened budgets their next try. */
export async function sweepLedger({ db, config }: { db: Database; config: Config }): Promise<void> {
  const oldestRollup = floorTo(Date.now() - ROLLUP_DAYS * DAY_MS, DAY_MS);
  await retryBudgets(db);
  await deleteInBatches(db, ledgerEvents, sql`at < ${oldestEventTime(config)}`);
  await deleteInBatches(
    db,
    ledgerRollups,
    sql`detailed in (true, false) and span_ms in ${SPANS_MS} and start < ${oldestRollup}`,
  );
  await deleteInBatches(db, budgetChanges, sql`at < ${oldestEventTime(config)}`);
}

async function deleteInBatches(db: Database, table: PgTable, isOld: SQL): Promise<void> {
  for (let deleted = BATCH_ROWS; deleted === BATCH_ROWS; ) {
    const result = await db.execute(sql`
      delete from ${table} where ctid = any(array(
        select old.ctid from ${workspaces}, lateral (
          select ctid from ${table} where workspace_id = workspaces.id and ${isOld}
          limit ${BATCH_ROWS} for update skip locked
        ) as old limit ${BATCH_ROWS}
      ))`);
    deleted = result.count;
  }
}
