import { and, desc, eq, ne } from "drizzle-orm";
import { toInstant } from "../ledger/spans.ts";
import type { Services } from "../services.ts";
import { budgetChanges, budgetLevels } from "./tables.ts";

const MAX_LISTED = 200;

export async function listLoosening({ db, ledger }: Services, workspaceId: string, agent?: string) {
  await ledger.settle(workspaceId);
  const isWanted = (table: typeof budgetLevels | typeof budgetChanges) =>
    and(eq(table.workspaceId, workspaceId), agent === undefined ? undefined : eq(table.agent, agent));
  const [levels, changes] = await Promise.all([
    db
      .select()
      .from(budgetLevels)
      .where(and(isWanted(budgetLevels), ne(budgetLevels.level, "normal")))
      .orderBy(desc(budgetLevels.since))
      .limit(MAX_LISTED),
    db
      .select()
      .from(budgetChanges)
      .where(isWanted(budgetChanges))
      .orderBy(desc(budgetChanges.at))
      .limit(MAX_LISTED),
  ]);
  return {
    loosened: levels.map(({ agent, tool, level, since, retryAt }) => ({
      agent,
      tool,
      level,
      since: toInstant(since),
      retryAt: toInstant(retryAt ?? since),
    })),
    changes: changes.map(({ workspaceId: _, at, savedTokens, lostTokens, ...change }) => ({
      ...change,
      at: toInstant(at),
      savedTokens: Math.max(0, Math.round(savedTokens)),
      lostTokens: Math.max(0, Math.round(lostTokens)),
    })),
  };
}
