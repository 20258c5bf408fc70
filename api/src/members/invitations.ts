import type { Role } from "@keepline/core/contracts";
import { and, desc, eq, gt } from "drizzle-orm";
import type { User } from "../accounts/sessions.ts";
import type { Queryable } from "../db/database.ts";
import { ApiError } from "../errors.ts";
import { createId, createSecret, sha256 } from "../ids.ts";
import { workspaces } from "../workspaces/tables.ts";
import { invitations, members } from "./tables.ts";

const LINK_LIFE_MS = 7 * 24 * 60 * 60_000;

const isOpen = () => gt(invitations.expiresAt, new Date());
const opensWith = (token: string) => and(eq(invitations.secretHash, sha256(token)), isOpen());
const noSuchInvitation = () =>
  new ApiError("not_found", "This invitation was used or revoked, or has expired.");

function present({
  id,
  role,
  createdAt,
  expiresAt,
}: {
  id: string;
  role: Role;
  createdAt: Date;
  expiresAt: Date;
}) {
  return { id, role, createdAt: createdAt.toISOString(), expiresAt: expiresAt.toISOString() };
}

export async function createInvitation(
  db: Queryable,
  origin: string,
  input: { workspaceId: string; role: Role; createdBy?: string },
) {
  const token = createSecret();
  const row = {
    ...input,
    id: createId("inv"),
    secretHash: sha256(token),
    createdAt: new Date(),
    expiresAt: new Date(Date.now() + LINK_LIFE_MS),
  };
  await db.insert(invitations).values(row);
  return { ...present(row), url: `${origin}/invite/${token}` };
}

export async function listInvitations(db: Queryable, workspaceId: string) {
  const rows = await db
    .select()
    .from(invitations)
    .where(and(eq(invitations.workspaceId, workspaceId), isOpen()))
    .orderBy(desc(invitations.createdAt));
  return rows.map(present);
}

export async function revokeInvitation(db: Queryable, workspaceId: string, id: string): Promise<void> {
  const thisOne = and(eq(invitations.workspaceId, workspaceId), eq(invitations.id, id));
  if ((await db.delete(invitations).where(thisOne).returning()).length === 0) throw noSuchInvitation();
}

export async function readInvitation(db: Queryable, token: string) {
  const [invitation] = await db
    .select({ workspaceName: workspaces.name, role: invitations.role })
    .from(invitations)
    .innerJoin(workspaces, eq(workspaces.id, invitations.workspaceId))
    .where(opensWith(token));
  if (!invitation) throw noSuchInvitation();
  return invitation;
}

export function acceptInvitation(db: Queryable, user: User, token: string): Promise<string> {
  return db.transaction(async (tx) => {
    const [invitation] = await tx.delete(invitations).where(opensWith(token)).returning();
    if (!invitation) throw noSuchInvitation();
    const { workspaceId, role } = invitation;
    const joined = await tx
      .insert(members)
      .values({ workspaceId, userId: user.id, role })
      .onConflictDoNothing()
      .returning();
    // Throwing keeps the link good for the person it was meant for.
    if (joined.length === 0) throw new ApiError("conflict", "You are already a member of this workspace.");
    return workspaceId;
  });
}
