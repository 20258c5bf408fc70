import type { BreakdownRow, Dimension, Figures, SelectionQuery } from "@keepline/core/contracts";
import { eq } from "drizzle-orm";
import { toFigures } from "../accounting/to-figures.ts";
import type { Queryable } from "../db/database.ts";
import { groupBy } from "../group-by.ts";
import { apiKeys } from "../keys/tables.ts";
import type { Services } from "../services.ts";
import { previousRange, readRange } from "./calendar.ts";
import { openBooks } from "./open-books.ts";
import { readRollups } from "./read-rollups.ts";

export async function readBreakdown(
  services: Services,
  workspaceId: string,
  { by, limit, ...query }: SelectionQuery & { by: Dimension; limit: number },
): Promise<{ rows: BreakdownRow[]; total: number }> {
  const range = readRange(query);
  const ranges = [range, previousRange(range, query.timeZone)];
  const ratesOf = await openBooks(services, workspaceId);
  const [[current = [], previous = []], names, { settingsOf }] = await Promise.all([
    readRollups(services.db, { workspaceId, filter: query, ranges, by: [by] }),
    by === "key" ? readKeyNames(services.db, workspaceId) : undefined,
    services.policies.read(workspaceId),
  ]);

  const earlier = groupBy(previous, (part) => part[by]);
  const all = Array.from(groupBy(current, (part) => part[by]))
    .map(([value, parts]) => ({ value, current: toFigures(parts, ratesOf) }))
    // Rollups stay behind with zeros when a later event moves their counts elsewhere.
    .filter(({ current }) => current.calls + current.requests + current.expands > 0);
  const needsFix = (tool: string, figures: Figures) =>
    by === "tool" && losesToMisses(figures) && !settingsOf(query.agent ?? "*", tool).neverTrim;
  const rows = all
    .sort((a, b) => compareNet(b.current, a.current, Math.abs))
    .slice(0, limit)
    .sort((a, b) => compareNet(b.current, a.current))
    .map(({ value, current }) => ({
      value,
      name: names?.get(value) ?? value,
      current,
      previous: toFigures(earlier.get(value) ?? [], ratesOf),
      fix: needsFix(value, current) ? { neverTrim: true as const } : null,
    }));
  return { rows, total: all.length };
}

export async function readKeyNames(db: Queryable, workspaceId: string): Promise<Map<string, string>> {
  const keys = await db.select().from(apiKeys).where(eq(apiKeys.workspaceId, workspaceId));
  return new Map(keys.map(({ id, name }) => [id, name]));
}

function compareNet(a: Figures, b: Figures, size = (value: number) => value): number {
  return (
    size(a.netUsd ?? 0) - size(b.netUsd ?? 0) || size(a.netTokens) - size(b.netTokens) || a.calls - b.calls
  );
}

function losesToMisses({ missedCalls, savedUsd, missUsd, netTokens }: Figures): boolean {
  return missedCalls > 0 && (savedUsd === null || missUsd === null ? netTokens < 0 : missUsd > savedUsd);
}
