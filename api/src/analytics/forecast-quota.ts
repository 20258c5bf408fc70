import { sumCounts } from "../accounting/counts.ts";
import { DAY_MS, floorTo, type Range, toInstant } from "../ledger/spans.ts";
import { readQuota, thisMonth } from "../limits/quota.ts";
import type { Services } from "../services.ts";
import type { Workspace } from "../workspaces/workspace.ts";
import { readRollups } from "./read-rollups.ts";

const PACE_DAYS = 7;

export async function forecastQuota(services: Services, workspace: Workspace) {
  const [now, month] = [Date.now(), thisMonth()];
  const today = floorTo(now, DAY_MS);
  const days: Range[] = Array.from({ length: PACE_DAYS + 1 }, (_, index) => {
    const from = today - (PACE_DAYS - index) * DAY_MS;
    return { from, to: from + DAY_MS };
  });
  await services.ledger.settle(workspace.id);
  const [quota, sums] = await Promise.all([
    readQuota(services, workspace),
    readRollups(services.db, {
      workspaceId: workspace.id,
      filter: {},
      ranges: [month, ...days],
      counts: ["chargedTokens"],
    }),
  ]);
  const [monthTokens = 0, ...dayTokens] = sums.map((parts) => sumCounts(parts).chargedTokens);

  // A new workspace's pace counts from its first day, and a few hours are not yet a pace.
  const perMs = (tokens: number, since: number) => tokens / Math.max(now - since, DAY_MS);
  const firstDay = days[dayTokens.findIndex((tokens) => tokens > 0)]?.from ?? today;
  const recentTokens = dayTokens.reduce((sum, tokens) => sum + tokens);
  // Scoring takes from the quota without being a call, so only its total for the month is known.
  const pace = perMs(recentTokens, firstDay) + perMs(Math.max(0, quota.used - monthTokens), month.from);

  const projected = Math.round(quota.used + pace * (month.to - now));
  const left = quota.limit - quota.used;
  const runsOut = left <= 0 ? now : now + left / pace;
  return { ...quota, projected, runsOutAt: runsOut < month.to ? toInstant(runsOut) : null };
}
