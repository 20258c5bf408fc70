import type { Level } from "@keepline/core/contracts";
import { and, eq, ne } from "drizzle-orm";
import { cachedLookup } from "../cached-lookup.ts";
import type { Database } from "../db/database.ts";
import { cleanName } from "../ledger/to-events.ts";
import { matchPolicies, type Settings } from "./match-policies.ts";
import { pairKey } from "./next-level.ts";
import { budgetLevels, policies } from "./tables.ts";

/** How long a change can go unnoticed on another instance. */
const CACHE_MS = 2000;

/** What applies to a new call. A replay never asks, so no change touches a view that was sent. */
export interface CallPolicy {
  /** The output goes whole, for this reason. */
  pass?: "never_trim" | "loosened";
  shadow: boolean;
  budget?: number;
  room: number;
}

export type PolicyCache = ReturnType<typeof createPolicyCache>;

export function createPolicyCache(db: Database) {
  async function load(workspaceId: string) {
    const [rules, loosened] = await Promise.all([
      db.select().from(policies).where(eq(policies.workspaceId, workspaceId)),
      db
        .select()
        .from(budgetLevels)
        .where(and(eq(budgetLevels.workspaceId, workspaceId), ne(budgetLevels.level, "normal"))),
    ]);
    const levels = new Map(loosened.map((state) => [pairKey(state), state.level]));
    return { settingsOf: matchPolicies(rules), levels };
  }
  return cachedLookup(load, CACHE_MS);
}

export async function policyFor(
  services: { policies: PolicyCache },
  workspaceId: string,
  call: { agent?: string; tool?: string; budget?: number },
): Promise<CallPolicy> {
  const { settingsOf, levels } = await services.policies.read(workspaceId);
  const [agent, tool] = [cleanName(call.agent), cleanName(call.tool)];
  // A request's own budget is a promise to its caller, which loosening does not break.
  const level = call.budget === undefined ? levels.get(pairKey({ agent, tool })) : undefined;
  return combine(settingsOf(agent, tool), level, call.budget);
}

function combine(
  { budget, neverTrim, shadow }: Settings,
  level: Level | undefined,
  cap?: number,
): CallPolicy {
  if (neverTrim) return { pass: "never_trim", shadow: false, room: 1 };
  if (level === "whole" && !shadow) return { pass: "loosened", shadow: false, room: 1 };
  const room = level ? 2 : 1;
  return {
    shadow: shadow ?? false,
    room,
    budget: budget === null ? cap : Math.min(budget * room, cap ?? Infinity),
  };
}
