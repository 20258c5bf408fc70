import { eq, sql } from "drizzle-orm";
import { deleteInBatches } from "../ledger/delete-in-batches.ts";
import { lockLedger } from "../ledger/lock-ledger.ts";
import { ledgerEvents, ledgerRollups } from "../ledger/tables.ts";
import type { Services } from "../services.ts";
import { changeSettings } from "./manage-workspace.ts";
import { workspaces } from "./tables.ts";
import { lockWorkspace } from "./workspace.ts";

/** The workspace's own row goes last, so that asking again finishes a deletion that was cut short. */
export async function deleteWorkspace(services: Services, id: string): Promise<void> {
  const { db, keys } = services;
  // This also empties S3, which no cascade reaches, and keeps new text out meanwhile.
  await changeSettings(services, id, { storeText: false });
  // One statement for millions of rows would outlast the query timeout.
  for (const table of [ledgerEvents, ledgerRollups])
    await deleteInBatches(db, table, sql`workspaces.id = ${id}`);
  await db.transaction(async (tx) => {
    await lockWorkspace(tx, id);
    await lockLedger(tx, id);
    // No foreign key takes along the events that came meanwhile.
    await tx.delete(ledgerEvents).where(eq(ledgerEvents.workspaceId, id));
    await tx.delete(workspaces).where(eq(workspaces.id, id));
  });
  keys.clear();
}
