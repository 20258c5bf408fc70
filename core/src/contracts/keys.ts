import { z } from "zod";
import { defineContract } from "./contract.ts";
import { done, givenInstant, idParams, instant, label, tokenCount } from "./fields.ts";

const tag = "Keys";

const apiKey = z.object({
  id: z.string().meta({ example: "key_5f0c1b2a9d3e47c8" }),
  name: z.string(),
  prefix: z.string().meta({ description: "The key's first characters.", example: "klk_3fA9xQ2m" }),
  createdAt: instant,
  lastUsedAt: instant.nullable().meta({ description: "Exact to a minute." }),
  expiresAt: instant.nullable(),
  revokedAt: instant.nullable(),
  monthlyTokens: tokenCount.nullable(),
  usedTokens: tokenCount.meta({ description: "Charged to this key this month." }),
  canRevoke: z
    .boolean()
    .meta({ description: "Whether it is active, and yours or in a workspace that you own." }),
});
export type ApiKey = z.infer<typeof apiKey>;

export const listKeysContract = defineContract({
  method: "get",
  path: "/api/keys",
  access: "member",
  tag,
  summary: "List the workspace's keys, newest first",
  reply: z.object({ keys: z.array(apiKey) }),
});

export const createKeyContract = defineContract({
  method: "post",
  path: "/api/keys",
  access: "member",
  tag,
  summary: "Create a key",
  body: z.object({
    name: label.meta({ example: "production" }),
    expiresAt: givenInstant.nullish().meta({ example: "2030-01-01T00:00:00Z" }),
    monthlyTokens: tokenCount
      .nullish()
      .meta({ description: "The key's own quota, within the workspace's.", example: 1_000_000 }),
  }),
  reply: apiKey.extend({ key: z.string().meta({ description: "Shown only here." }) }),
});

export const revokeKeyContract = defineContract({
  method: "delete",
  path: "/api/keys/:id",
  access: "member",
  tag,
  summary: "Revoke a key",
  description: "Members revoke the keys that they created, owners any.",
  params: idParams,
  reply: done,
});
