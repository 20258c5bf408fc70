import type { Role } from "@keepline/core/contracts";
import { and, eq, isNull } from "drizzle-orm";
import { users } from "../accounts/tables.ts";
import type { Queryable, Transaction } from "../db/database.ts";
import { ApiError } from "../errors.ts";
import { apiKeys } from "../keys/tables.ts";
import type { Services } from "../services.ts";
import { lockWorkspace } from "../workspaces/workspace.ts";
import type { MemberCaller } from "./find-member.ts";
import { invitations, members } from "./tables.ts";

const memberOf = (workspaceId: string, userId: string) =>
  and(eq(members.workspaceId, workspaceId), eq(members.userId, userId));

export async function listMembers(db: Queryable, workspaceId: string) {
  const rows = await db
    .select({
      id: users.id,
      name: users.name,
      email: users.email,
      role: members.role,
      joinedAt: members.joinedAt,
    })
    .from(members)
    .innerJoin(users, eq(users.id, members.userId))
    .where(eq(members.workspaceId, workspaceId))
    .orderBy(members.joinedAt);
  return rows.map((row) => ({ ...row, joinedAt: row.joinedAt.toISOString() }));
}

export function changeRole({ db }: Services, { workspace }: MemberCaller, userId: string, role: Role) {
  return db.transaction(async (tx) => {
    await lockWorkspace(tx, workspace.id);
    if (role === "member") await stepDown(tx, workspace.id, userId);
    const changed = await tx.update(members).set({ role }).where(memberOf(workspace.id, userId)).returning();
    if (changed.length === 0) throw new ApiError("not_found", "There is no such member.");
  });
}

export async function removeMember(
  { db, keys }: Services,
  { workspace, ...caller }: MemberCaller,
  userId: string,
) {
  if (caller.role !== "owner" && caller.user.id !== userId) {
    throw new ApiError("forbidden", "Only an owner can remove someone else.");
  }
  await db.transaction(async (tx) => {
    await lockWorkspace(tx, workspace.id);
    await leave(tx, workspace.id, userId);
  });
  keys.clear();
}

/** Needs the workspace's lock. Whoever leaves has seen the keys that they created, so those stop too. */
export async function leave(tx: Transaction, workspaceId: string, userId: string): Promise<void> {
  await stepDown(tx, workspaceId, userId);
  const removed = await tx.delete(members).where(memberOf(workspaceId, userId)).returning();
  if (removed.length === 0) throw new ApiError("not_found", "There is no such member.");
  await tx
    .update(apiKeys)
    .set({ revokedAt: new Date() })
    .where(
      and(eq(apiKeys.workspaceId, workspaceId), eq(apiKeys.createdBy, userId), isNull(apiKeys.revokedAt)),
    );
}

/** An owner must remain, and the one who goes must not keep a link that makes them owner again. */
async function stepDown(tx: Transaction, workspaceId: string, userId: string): Promise<void> {
  const owners = await tx
    .select()
    .from(members)
    .where(and(eq(members.workspaceId, workspaceId), eq(members.role, "owner")));
  if (owners.every((owner) => owner.userId === userId)) {
    throw new ApiError("conflict", "A workspace needs an owner. Make someone else one first, or delete it.");
  }
  await tx
    .delete(invitations)
    .where(and(eq(invitations.workspaceId, workspaceId), eq(invitations.createdBy, userId)));
}
