import { sql } from "drizzle-orm";
import type { Database, Transaction } from "../db/database.ts";

const SETTINGS = ["jit", "enable_seqscan", "enable_bitmapscan", "enable_hashjoin", "enable_mergejoin"].map(
  (name) => `set_config('${name}', 'off', true)`,
);

/**
 * A transaction for queries that are many small index lookups. The planner overrates those: it compiles them,
 * which takes longer than running them, or scans a table whose statistics date from when it was small.
 */
export function indexedTransaction<Result>(
  db: Database,
  work: (tx: Transaction) => PromiseLike<Result>,
): Promise<Result> {
  return db.transaction(async (tx) => {
    await tx.execute(sql.raw(`select ${SETTINGS.join()}`));
    return work(tx);
  });
}
