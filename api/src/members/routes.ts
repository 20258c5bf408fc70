import {
  acceptInvitationContract,
  createInvitationContract,
  listInvitationsContract,
  listMembersContract,
  readInvitationContract,
  removeMemberContract,
  revokeInvitationContract,
  updateMemberContract,
} from "@keepline/core/contracts";
import { publicOrigin } from "../http/client.ts";
import { DONE, implement } from "../http/implement.ts";
import { refuseSuspended } from "../workspaces/workspace.ts";
import {
  acceptInvitation,
  createInvitation,
  listInvitations,
  readInvitation,
  revokeInvitation,
} from "./invitations.ts";
import { changeRole, listMembers, removeMember } from "./members.ts";

export const memberRoutes = [
  implement(listMembersContract, async ({ services, caller }) => ({
    members: await listMembers(services.db, caller.workspace.id),
  })),
  implement(updateMemberContract, async ({ services, caller, params, body }) => {
    await changeRole(services, caller, params.id, body.role);
    return DONE;
  }),
  implement(removeMemberContract, async ({ services, caller, params }) => {
    await removeMember(services, caller, params.id);
    return DONE;
  }),

  implement(listInvitationsContract, async ({ services, caller }) => ({
    invitations: await listInvitations(services.db, caller.workspace.id),
  })),
  implement(createInvitationContract, ({ c, services, caller: { workspace, user }, body: { role } }) => {
    refuseSuspended(workspace);
    const origin = publicOrigin(c, services.config);
    return createInvitation(services.db, origin, { workspaceId: workspace.id, role, createdBy: user.id });
  }),
  implement(revokeInvitationContract, async ({ services, caller, params }) => {
    await revokeInvitation(services.db, caller.workspace.id, params.id);
    return DONE;
  }),
  implement(readInvitationContract, ({ services, params }) => readInvitation(services.db, params.token)),
  implement(acceptInvitationContract, async ({ services, caller, params }) => ({
    workspaceId: await acceptInvitation(services.db, caller.user, params.token),
  })),
];
