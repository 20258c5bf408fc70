import type { Database, Transaction } from "./database.ts";
import { useIndexes } from "./execute-prepared.ts";

export function indexedTransaction<Result>(
  db: Database,
  work: (tx: Transaction) => PromiseLike<Result>,
): Promise<Result> {
  return db.transaction(async (tx) => {
    await useIndexes(tx);
    return work(tx);
  });
}
