import { eq, sql } from "drizzle-orm";
import type { Transaction } from "../db/database.ts";
import { workspaces } from "../workspaces/tables.ts";

/**
 * One transaction at a time changes a workspace's ledger, so its rollups cannot deadlock.
 * It is not the lock that charging takes: no request for a view waits for the ledger.
 *
 * @returns Whether the workspace still exists.
 */
export async function lockLedger(tx: Transaction, workspaceId: string): Promise<boolean> {
  const [, found] = await Promise.all([
    tx.execute(sql`select pg_advisory_xact_lock(hashtextextended(${`ledger ${workspaceId}`}, 0))`),
    tx.execute(sql`select 1 from ${workspaces} where ${eq(workspaces.id, workspaceId)}`),
  ]);
  return found.length > 0;
}
