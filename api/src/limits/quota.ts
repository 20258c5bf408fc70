import type { Quota } from "@keepline/core/contracts";
import { and, eq, sql } from "drizzle-orm";
import { DateTime } from "luxon";
import type { Queryable } from "../db/database.ts";
import { compileSelect } from "../db/execute-prepared.ts";
import { ApiError, secondsUntil } from "../errors.ts";
import { type Range, toInstant } from "../ledger/spans.ts";
import type { Services } from "../services.ts";
import type { Workspace } from "../workspaces/workspace.ts";
import { quotaUsage } from "./tables.ts";

/** The tokens charged to each of a workspace's keys in one month. */
export type Usage = Map<string, number>;

interface Payer {
  workspace: Pick<Workspace, "monthlyTokens">;
  key: { id: string; monthlyTokens: number | null };
}

export function currentMonth(): string {
  return new Date().toISOString().slice(0, 7);
}

export function thisMonth(): Range {
  const start = DateTime.utc().startOf("month");
  return { from: start.toMillis(), to: start.plus({ months: 1 }).toMillis() };
}

const selectUsage = compileSelect(quotaUsage, (query) =>
  query
    .select()
    .from(quotaUsage)
    .where(
      and(
        eq(quotaUsage.workspaceId, sql.placeholder("workspaceId")),
        eq(quotaUsage.month, sql.placeholder("month")),
      ),
    ),
);

export async function readUsage(db: Queryable, workspaceId: string, month = currentMonth()): Promise<Usage> {
  const rows = await selectUsage(db, { workspaceId, month });
  return new Map(rows.map(({ keyId, tokens }) => [keyId, tokens]));
}

function totalOf(usage: Usage): number {
  let total = 0;
  for (const tokens of usage.values()) total += tokens;
  return total;
}

export async function readQuota({ db }: Pick<Services, "db">, workspace: Workspace): Promise<Quota> {
  const used = totalOf(await readUsage(db, workspace.id));
  return { used, limit: workspace.monthlyTokens, resetsAt: toInstant(thisMonth().to) };
}

/** The refusal for a charge that would pass the workspace's quota or the key's, if it would. */
export function refuseOverQuota(
  { workspace, key }: Payer,
  usage: Usage,
  tokens: number,
): ApiError | undefined {
  const passed = [
    { owner: "workspace", limit: workspace.monthlyTokens, used: totalOf(usage) },
    { owner: "key", limit: key.monthlyTokens ?? Number.POSITIVE_INFINITY, used: usage.get(key.id) ?? 0 },
  ].find(({ limit, used }) => used + tokens > limit);
  if (!passed) return undefined;
  const { owner, limit, used } = passed;
  return new ApiError(
    "quota_exceeded",
    `This request has ${tokens} tokens, and the ${owner} has used ${used} of its ${limit} for this month. ` +
      "Replays and expand still work.",
    { retryAfterSeconds: secondsUntil(thisMonth().to) },
  );
}
