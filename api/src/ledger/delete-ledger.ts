import { eq } from "drizzle-orm";
import type { Transaction } from "../db/database.ts";
import { lockLedger } from "./lock-ledger.ts";
import { ledgerEvents } from "./tables.ts";

/** Deletes the rows that no foreign key takes along with their workspace. */
export async function deleteLedger(tx: Transaction, workspaceId: string): Promise<void> {
  await lockLedger(tx, workspaceId);
  await tx.delete(ledgerEvents).where(eq(ledgerEvents.workspaceId, workspaceId));
}
