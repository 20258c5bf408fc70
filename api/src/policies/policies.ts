import type { Policy } from "@keepline/core/contracts";
import { and, eq } from "drizzle-orm";
import { ApiError } from "../errors.ts";
import { createId } from "../ids.ts";
import type { Services } from "../services.ts";
import { lockWorkspace } from "../workspaces/workspace.ts";
import { bySpecificity, matcher } from "./match-policies.ts";
import { policies } from "./tables.ts";

/** Each call is matched against all of them. */
const MAX_POLICIES = 200;

export async function listPolicies({ db }: Services, workspaceId: string, agent?: string): Promise<Policy[]> {
  const rows = await db.select().from(policies).where(eq(policies.workspaceId, workspaceId));
  return rows
    .filter((policy) => agent === undefined || matcher(policy.agent)(agent))
    .map(toPolicy)
    .sort(bySpecificity);
}

export async function setPolicy(
  services: Services,
  workspaceId: string,
  rule: Omit<Policy, "id" | "updatedAt">,
): Promise<Policy> {
  const isOwn = eq(policies.workspaceId, workspaceId);
  const row = await services.db.transaction(async (tx) => {
    await lockWorkspace(tx, workspaceId);
    const [replaced] = await tx
      .delete(policies)
      .where(and(isOwn, eq(policies.agent, rule.agent), eq(policies.tool, rule.tool)))
      .returning();
    if ((await tx.$count(policies, isOwn)) >= MAX_POLICIES) {
      throw new ApiError(
        "conflict",
        `A workspace may have ${MAX_POLICIES} policies. Join some with a * pattern.`,
      );
    }
    const policy = { ...rule, workspaceId, id: replaced?.id ?? createId("pol"), updatedAt: new Date() };
    await tx.insert(policies).values(policy);
    return policy;
  });
  services.policies.forget(workspaceId);
  return toPolicy(row);
}

export async function deletePolicy(services: Services, workspaceId: string, id: string): Promise<void> {
  const { count } = await services.db
    .delete(policies)
    .where(and(eq(policies.workspaceId, workspaceId), eq(policies.id, id)));
  if (count === 0) throw new ApiError("not_found", "There is no such policy.");
  services.policies.forget(workspaceId);
}

function toPolicy({ workspaceId: _, updatedAt, ...policy }: typeof policies.$inferSelect): Policy {
  return { ...policy, updatedAt: updatedAt.toISOString() };
}
