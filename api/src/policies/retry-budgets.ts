import { and, eq, lte } from "drizzle-orm";
import type { Database } from "../db/database.ts";
import { lockLedger } from "../ledger/lock-ledger.ts";
import { retry } from "./next-level.ts";
import { saveVerdicts } from "./save-verdicts.ts";
import { budgetLevels } from "./tables.ts";

/** Tightens each loosened tool whose time has come. */
export async function retryBudgets(db: Database, now = Date.now()): Promise<void> {
  const isDue = lte(budgetLevels.retryAt, now);
  const due = await db
    .selectDistinct({ workspaceId: budgetLevels.workspaceId })
    .from(budgetLevels)
    .where(isDue);
  for (const { workspaceId } of due) {
    await db.transaction(async (tx) => {
      await lockLedger(tx, workspaceId);
      const states = await tx
        .select()
        .from(budgetLevels)
        .where(and(eq(budgetLevels.workspaceId, workspaceId), isDue));
      await saveVerdicts(
        tx,
        states.map((state) => retry(state, now)),
      );
    });
  }
}
