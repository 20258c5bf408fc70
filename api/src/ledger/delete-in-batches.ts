import { type SQL, sql } from "drizzle-orm";
import type { PgTable } from "drizzle-orm/pg-core";
import type { Database } from "../db/database.ts";
import { indexedTransaction } from "../db/indexed-transaction.ts";
import { workspaces } from "../workspaces/tables.ts";

const BATCH_ROWS = 5000;

/** Deletes in short transactions, workspace by workspace, since each of the ledger's indexes starts with that. */
export async function deleteInBatches(db: Database, table: PgTable, condition: SQL, signal?: AbortSignal) {
  const deleteBatch = sql`
    delete from ${table} where ctid = any(array(
      select doomed.ctid from ${workspaces}, lateral (
        select ctid from ${table} where workspace_id = workspaces.id and ${condition}
        limit ${BATCH_ROWS} for update skip locked
      ) as doomed limit ${BATCH_ROWS}
    ))`;
  while ((await indexedTransaction(db, (tx) => tx.execute(deleteBatch))).count === BATCH_ROWS)
    signal?.throwIfAborted();
}
