import { z } from "zod";
import { MIN_BUDGET_TOKENS } from "../protocol/index.ts";
import { defineContract } from "./contract.ts";
import { done, idParams, instant, storableText, tokenCount } from "./fields.ts";

const tag = "Policies";

const pattern = (example: string) =>
  storableText
    .max(200)
    .default("*")
    .meta({ description: "A name, where `*` stands for any text. Empty: calls that gave none.", example });

const rule = z.object({
  agent: pattern("support-*"),
  tool: pattern("read_file"),
  budget: z
    .int32()
    .min(MIN_BUDGET_TOKENS)
    .nullable()
    .default(null)
    .meta({ description: "Null, here and below, leaves the setting to a broader policy.", example: 2000 }),
  neverTrim: z.boolean().nullable().default(null),
  shadow: z.boolean().nullable().default(null),
});

const policy = rule.extend({ id: z.string(), updatedAt: instant });
export type Policy = z.infer<typeof policy>;

export const LEVELS = ["normal", "roomy", "whole"] as const;
export type Level = (typeof LEVELS)[number];

const level = z.enum(LEVELS).meta({ description: "`roomy` doubles the view; `whole` cuts nothing." });

const budgetChange = z.object({
  at: instant,
  agent: z.string(),
  tool: z.string(),
  from: level,
  to: level,
  reason: z.string().meta({ example: "4 misses on the last 10 trims cost more than the trims saved." }),
  trims: z.int(),
  misses: z.int(),
  savedTokens: tokenCount.meta({ description: "In tokens at the input price, as is `lostTokens`." }),
  lostTokens: tokenCount,
});
export type BudgetChange = z.infer<typeof budgetChange>;

const agentQuery = z.object({
  agent: storableText.optional().meta({ description: "Only what applies to this agent." }),
});

export const listPoliciesContract = defineContract({
  method: "get",
  path: "/api/policies",
  access: "member",
  tag,
  summary: "List policies, the most specific first",
  query: agentQuery,
  reply: z.object({ policies: z.array(policy) }),
});

export const setPolicyContract = defineContract({
  method: "put",
  path: "/api/policies",
  access: "owner",
  tag,
  summary: "Create or replace the policy for an agent pattern and a tool pattern",
  body: rule
    .strict()
    .refine(
      ({ budget, neverTrim, shadow }) => budget !== null || neverTrim !== null || shadow !== null,
      "must set budget, neverTrim or shadow",
    ),
  reply: policy,
});

export const deletePolicyContract = defineContract({
  method: "delete",
  path: "/api/policies/:id",
  access: "owner",
  tag,
  summary: "Delete a policy",
  params: idParams,
  reply: done,
});

export const listLooseningContract = defineContract({
  method: "get",
  path: "/api/loosening",
  access: "member",
  tag,
  summary: "List the budgets that Keepline has loosened, and its latest changes",
  query: agentQuery,
  reply: z.object({
    loosened: z.array(
      z.object({ agent: z.string(), tool: z.string(), level, since: instant, retryAt: instant }),
    ),
    changes: z.array(budgetChange),
  }),
});
