import { sql } from "drizzle-orm";
import type { Database, Transaction } from "./database.ts";
import { compileStatement } from "./execute-prepared.ts";

const TURNED_OFF = ["jit", "enable_seqscan", "enable_bitmapscan", "enable_hashjoin", "enable_mergejoin"];

/**
 * Selected, it suits the rest of a transaction to many small index lookups. The planner overrates those: it compiles
 * them, which takes longer than running them, or scans a table whose statistics date from when it was small.
 */
export const USE_INDEXES = sql.raw(TURNED_OFF.map((name) => `set_config('${name}', 'off', true)`).join());

const useIndexes = compileStatement(sql`select ${USE_INDEXES}`);

export function indexedTransaction<Result>(
  db: Database,
  work: (tx: Transaction) => PromiseLike<Result>,
): Promise<Result> {
  return db.transaction(async (tx) => {
    await useIndexes(tx, {});
    return work(tx);
  });
}
