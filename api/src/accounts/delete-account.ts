import { and, eq } from "drizzle-orm";
import type { Transaction } from "../db/database.ts";
import { ApiError } from "../errors.ts";
import { listMemberships } from "../members/find-member.ts";
import { leave, listMembers } from "../members/members.ts";
import { invitations } from "../members/tables.ts";
import type { Services } from "../services.ts";
import { deleteWorkspace } from "../workspaces/delete-workspace.ts";
import { lockWorkspace, type Workspace } from "../workspaces/workspace.ts";
import type { Auth } from "./auth.ts";
import { forgetPasswordResetLinks } from "./password-reset.ts";
import type { User } from "./sessions.ts";
import { users } from "./tables.ts";

export async function confirmPassword(auth: Auth, user: User, password: string): Promise<void> {
  const { internalAdapter, password: hasher } = await auth.$context;
  const hash = (await internalAdapter.findAccounts(user.id))[0]?.password;
  if (!hash || !(await hasher.verify({ hash, password })))
    throw new ApiError("invalid_request", "password: is wrong");
}

/** The account goes last, so that its owner can ask again if this is cut short. */
export async function deleteAccount(services: Services, user: User): Promise<void> {
  const { db, keys } = services;
  const joined = (await listMemberships(services, user)).map(({ workspace }) => workspace);
  const deserted = await db.transaction((tx) => leaveShared(tx, user, joined));
  keys.clear();
  for (const { id } of deserted) await deleteWorkspace(services, id);
  await forgetPasswordResetLinks(db, user.id);
  await db.delete(users).where(eq(users.id, user.id));
}

/** Leaves all the workspaces that have other members, or none of them, and returns the rest. */
async function leaveShared(tx: Transaction, user: User, joined: Workspace[]): Promise<Workspace[]> {
  const deserted: Workspace[] = [];
  const ownerless: string[] = [];
  // In one order for everyone, so that two who leave at once cannot deadlock.
  for (const workspace of joined.toSorted((a, b) => (a.id < b.id ? -1 : 1))) {
    await lockWorkspace(tx, workspace.id);
    // Before the count, so that nobody joins a workspace that is about to go.
    await tx
      .delete(invitations)
      .where(and(eq(invitations.workspaceId, workspace.id), eq(invitations.createdBy, user.id)));
    const others = (await listMembers(tx, workspace.id)).filter(({ id }) => id !== user.id);
    if (others.length === 0) deserted.push(workspace);
    else if (others.some(({ role }) => role === "owner")) await leave(tx, workspace.id, user.id);
    else ownerless.push(`"${workspace.name}"`);
  }
  if (ownerless.length === 0) return deserted;
  throw new ApiError(
    "conflict",
    `You are the last owner of ${ownerless.join(", ")}, where others are members. ` +
      "First make one of them an owner, or delete the workspace.",
  );
}
