import { eq } from "drizzle-orm";
import type { Config } from "../config.ts";
import type { Queryable, Transaction } from "../db/database.ts";
import { ApiError } from "../errors.ts";
import { createId } from "../ids.ts";
import { members } from "../members/tables.ts";
import { workspaces } from "./tables.ts";

export type WorkspaceRow = typeof workspaces.$inferSelect;
export type Workspace = ReturnType<typeof withPlan>;

export function withPlan({ createdAt: _, ...row }: WorkspaceRow, defaults: Config) {
  return {
    ...row,
    monthlyTokens: row.monthlyTokens ?? defaults.monthlyTokens,
    requestsPerMinute: row.requestsPerMinute ?? defaults.requestsPerMinute,
  };
}

function existing([row]: WorkspaceRow[]): WorkspaceRow {
  if (!row) throw new ApiError("not_found", "There is no such workspace.");
  return row;
}

export async function readWorkspace(db: Queryable, id: string): Promise<WorkspaceRow> {
  return existing(await db.select().from(workspaces).where(eq(workspaces.id, id)));
}

/**
 * Every transaction that writes a workspace's counts or text takes this lock first. So they run
 * one after another on all instances, which keeps quotas exact and rules out deadlocks.
 */
export async function lockWorkspace(tx: Transaction, id: string): Promise<WorkspaceRow> {
  return existing(await tx.select().from(workspaces).where(eq(workspaces.id, id)).for("no key update"));
}

export function createWorkspace(db: Queryable, name: string, ownerId?: string): Promise<WorkspaceRow> {
  return db.transaction(async (tx) => {
    const id = createId("ws");
    const rows = await tx.insert(workspaces).values({ id, name }).returning();
    if (ownerId) await tx.insert(members).values({ workspaceId: id, userId: ownerId, role: "owner" });
    return existing(rows);
  });
}

export async function updateWorkspace(
  db: Queryable,
  id: string,
  changes: Partial<WorkspaceRow>,
): Promise<WorkspaceRow> {
  // Drizzle refuses an update that sets nothing.
  return existing(
    await db
      .update(workspaces)
      .set({ ...changes, id })
      .where(eq(workspaces.id, id))
      .returning(),
  );
}

export function refuseSuspended(workspace: Pick<Workspace, "suspended">): void {
  if (workspace.suspended) {
    throw new ApiError("workspace_suspended", "This workspace is suspended. Ask the server's operator.");
  }
}
