import { sql } from "drizzle-orm";
import type { Transaction } from "../db/database.ts";
import { compileStatement } from "../db/execute-prepared.ts";

const lock = compileStatement(
  sql`select pg_advisory_xact_lock(hashtextextended(${sql.placeholder("name")}, 0))`,
);

/**
 * One transaction at a time changes a workspace's ledger, so its rollups cannot deadlock.
 * It is not the lock that charging takes: no request for a view waits for the ledger.
 */
export function lockLedger(tx: Transaction, workspaceId: string) {
  return lock(tx, { name: `ledger ${workspaceId}` });
}
