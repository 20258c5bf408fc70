import type { Role } from "@keepline/core/contracts";
import { eq } from "drizzle-orm";
import type { User } from "../accounts/sessions.ts";
import { ApiError } from "../errors.ts";
import type { Services } from "../services.ts";
import { workspaces } from "../workspaces/tables.ts";
import { type Workspace, withPlan } from "../workspaces/workspace.ts";
import { members } from "./tables.ts";

export interface MemberCaller {
  user: User;
  workspace: Workspace;
  role: Role;
  canReadText: boolean;
}

/** In the order that the user joined them. */
export async function listMemberships({ db, config }: Services, user: User): Promise<MemberCaller[]> {
  const rows = await db
    .select({ role: members.role, workspace: workspaces })
    .from(members)
    .innerJoin(workspaces, eq(workspaces.id, members.workspaceId))
    .where(eq(members.userId, user.id))
    .orderBy(members.joinedAt);
  return rows.map(({ role, workspace }) => ({
    user,
    workspace: withPlan(workspace, config),
    role,
    canReadText: role === "owner" || workspace.membersReadText,
  }));
}

/** Someone else's workspace gets the same answer as one that does not exist. */
export async function findMember(
  services: Services,
  user: User,
  workspaceId?: string,
): Promise<MemberCaller> {
  const memberships = await listMemberships(services, user);
  const member = memberships.find(({ workspace }) => !workspaceId || workspace.id === workspaceId);
  if (!member) throw new ApiError("not_found", "There is no such workspace.");
  return member;
}
