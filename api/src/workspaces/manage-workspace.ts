import type { WorkspaceSettings } from "@keepline/core/contracts";
import type { User } from "../accounts/sessions.ts";
import { ApiError } from "../errors.ts";
import { listMemberships } from "../members/find-member.ts";
import type { Services } from "../services.ts";
import { eraseText } from "../storage/erase-text.ts";
import { expireText } from "../storage/sweep.ts";
import { createWorkspace, refuseSuspended, updateWorkspace, type Workspace, withPlan } from "./workspace.ts";

const MAX_OWNED_WORKSPACES = 10;

/** Each workspace brings a quota, so one is made only where its owner could also have signed up again. */
export async function addWorkspace(services: Services, user: User, name: string): Promise<Workspace> {
  if (services.config.signUp !== "open") {
    throw new ApiError("invitation_required", "On this server, the operator creates workspaces.");
  }
  const owned = (await listMemberships(services, user)).filter(({ role }) => role === "owner");
  for (const { workspace } of owned) refuseSuspended(workspace);
  if (owned.length >= MAX_OWNED_WORKSPACES) {
    throw new ApiError("conflict", `One account can own ${MAX_OWNED_WORKSPACES} workspaces.`);
  }
  return withPlan(await createWorkspace(services.db, name, user.id), services.config);
}

/** Text that the new settings do not allow is gone when this returns. */
export async function changeSettings(services: Services, id: string, settings: Partial<WorkspaceSettings>) {
  const workspace = withPlan(await updateWorkspace(services.db, id, settings), services.config);
  services.keys.clear();
  if (settings.storeText === false) await eraseText(services, id);
  else if (settings.retentionDays) await expireText(services, workspace);
  return workspace;
}
