import { type SQL, sql } from "drizzle-orm";
import type { PgTable } from "drizzle-orm/pg-core";
import type { Config } from "../config.ts";
import type { Database } from "../db/database.ts";
import { retryBudgets } from "../policies/retry-budgets.ts";
import { budgetChanges, budgetLevels } from "../policies/tables.ts";
import { deleteInBatches } from "./delete-in-batches.ts";
import { DAY_MS, floorTo, SPANS_MS } from "./spans.ts";
import { ledgerEvents, ledgerRollups } from "./tables.ts";

/** Two years and a month: a year can be set against the one before it. */
const ROLLUP_DAYS = 762;

/** The time of the oldest event that is kept. An older one is refused, as it could not be told from a repeat. */
export function oldestEventTime({ ledgerDays }: Pick<Config, "ledgerDays">): number {
  return floorTo(Date.now() - ledgerDays * DAY_MS, DAY_MS);
}

/** Keeps the ledger's size bounded, and gives loosened budgets their next try. */
export async function sweepLedger(
  { db, config }: { db: Database; config: Config },
  signal?: AbortSignal,
): Promise<void> {
  const oldestEvent = oldestEventTime(config);
  const oldestRollup = floorTo(Date.now() - ROLLUP_DAYS * DAY_MS, DAY_MS);
  const expiries: [PgTable, SQL][] = [
    [ledgerEvents, sql`at < ${oldestEvent}`],
    // Naming every value of the key's first columns lets its index find the old rows.
    [ledgerRollups, sql`detailed in (true, false) and span_ms in ${SPANS_MS} and start < ${oldestRollup}`],
    [budgetChanges, sql`at < ${oldestEvent}`],
    [budgetLevels, sql`judged_at < ${oldestEvent}`],
  ];
  await retryBudgets(db);
  for (const [table, isOld] of expiries) await deleteInBatches(db, table, isOld, signal);
}
