import { z } from "zod";
import { defineContract } from "./contract.ts";
import { done, idParams, instant, storableText } from "./fields.ts";
import { role } from "./workspaces.ts";

const tag = "Members";

const member = z.object({ id: z.string(), name: z.string(), email: z.string(), role, joinedAt: instant });
const invitation = z.object({ id: z.string(), role, createdAt: instant, expiresAt: instant });
const tokenParams = z.object({ token: storableText.max(200) });

export const listMembersContract = defineContract({
  method: "get",
  path: "/api/members",
  access: "member",
  tag,
  summary: "List the workspace's members",
  reply: z.object({ members: z.array(member) }),
});

export const updateMemberContract = defineContract({
  method: "patch",
  path: "/api/members/:id",
  access: "owner",
  tag,
  summary: "Change a member's role",
  params: idParams,
  body: z.object({ role }),
  reply: done,
});

export const removeMemberContract = defineContract({
  method: "delete",
  path: "/api/members/:id",
  access: "member",
  tag,
  summary: "Leave the workspace or, as an owner, remove a member",
  params: idParams,
  reply: done,
});

export const listInvitationsContract = defineContract({
  method: "get",
  path: "/api/invitations",
  access: "owner",
  tag,
  summary: "List open invitations",
  reply: z.object({ invitations: z.array(invitation) }),
});

export const createInvitationContract = defineContract({
  method: "post",
  path: "/api/invitations",
  access: "owner",
  tag,
  summary: "Create a link that lets one person join within seven days",
  body: z.object({ role: role.default("member") }),
  reply: invitation.extend({ url: z.string().meta({ description: "Shown only here." }) }),
});

export const revokeInvitationContract = defineContract({
  method: "delete",
  path: "/api/invitations/:id",
  access: "owner",
  tag,
  summary: "Revoke an invitation",
  params: idParams,
  reply: done,
});

export const readInvitationContract = defineContract({
  method: "get",
  path: "/api/invite/:token",
  access: "public",
  tag,
  summary: "Tell what an invitation's link is for",
  params: tokenParams,
  reply: z.object({ workspaceName: z.string(), role }),
});

export const acceptInvitationContract = defineContract({
  method: "post",
  path: "/api/invite/:token",
  access: "user",
  tag,
  summary: "Join an invitation's workspace",
  params: tokenParams,
  reply: z.object({ workspaceId: z.string() }),
});
