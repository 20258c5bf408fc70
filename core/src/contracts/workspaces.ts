import { z } from "zod";
import { defineContract } from "./contract.ts";
import { done, instant, label, tokenCount } from "./fields.ts";
import { scope } from "./shrink.ts";

export const MAX_RETENTION_DAYS = 30;

const tag = "Workspaces";

export const role = z.enum(["owner", "member"]);
export type Role = z.infer<typeof role>;

export const quota = z.object({ used: tokenCount, limit: tokenCount, resetsAt: instant });
export type Quota = z.infer<typeof quota>;

const settings = z.object({
  name: label.meta({ example: "Support agents" }),
  retentionDays: z
    .int()
    .min(1)
    .max(MAX_RETENTION_DAYS)
    .meta({ description: "How long text is kept after its last use.", example: 7 }),
  storeText: z.boolean().meta({ description: "Turning it off also deletes the text stored so far." }),
  membersReadText: z
    .boolean()
    .meta({ description: "Whether members may read stored text. Owners always may." }),
});
export type WorkspaceSettings = z.infer<typeof settings>;

export const workspace = settings.extend({
  id: z.string().meta({ example: "ws_5f0c1b2a9d3e47c8" }),
  suspended: z.boolean(),
  isDemo: z.boolean().meta({ description: "It was filled with sample data." }),
  monthlyTokens: tokenCount,
  requestsPerMinute: z.int(),
});

export const createWorkspaceContract = defineContract({
  method: "post",
  path: "/api/workspaces",
  access: "user",
  tag,
  summary: "Create a workspace",
  body: settings.pick({ name: true }),
  reply: workspace,
});

export const updateWorkspaceContract = defineContract({
  method: "patch",
  path: "/api/workspace",
  access: "owner",
  tag,
  summary: "Change the workspace's settings",
  body: settings.partial().strict(),
  reply: workspace,
});

export const deleteWorkspaceContract = defineContract({
  method: "delete",
  path: "/api/workspace",
  access: "owner",
  tag,
  summary: "Delete the workspace with all of its data",
  body: z.object({ name: z.string().meta({ description: "The workspace's name, as a confirmation." }) }),
  reply: done,
});

export const exportWorkspaceContract = defineContract({
  method: "get",
  path: "/api/workspace/export",
  access: "owner",
  tag,
  summary: "Download all of the workspace's data",
  description: "One JSON object a line: `{table, row}`.",
  file: "application/x-ndjson",
});

const deleted = z.object({ deleted: z.int().meta({ description: "The number of originals that went." }) });

export const deleteTextContract = defineContract({
  method: "delete",
  path: "/api/workspace/text",
  access: "owner",
  tag,
  summary: "Delete stored text, of one scope or all of it. Counts stay",
  query: z.object({ scope: scope.optional() }),
  reply: deleted,
});

export const deleteScopeContract = defineContract({
  method: "delete",
  path: "/v1/scopes/:scope",
  access: "key",
  tag: "Shrinking",
  summary: "Delete the text stored for one end user",
  params: z.object({ scope }),
  reply: deleted,
});
