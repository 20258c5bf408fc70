import type { Dimension } from "@keepline/core/contracts";
import { type SQL, sql } from "drizzle-orm";
import { toSnakeCase } from "drizzle-orm/casing";
import { COUNTS, type CountName } from "../accounting/counts.ts";
import type { Part } from "../accounting/to-figures.ts";
import type { Queryable } from "../db/database.ts";
import { cover, type Range } from "../ledger/spans.ts";
import { ledgerRollups } from "../ledger/tables.ts";

/** The names to select by, which rollups and calls both have as columns. */
const COLUMNS = { agent: "agent", tool: "tool", model: "model", key: "key_id", reason: "reason" } as const;

type Name = Dimension | "reason";
export type Filter = { [N in Name]?: string };

export interface RollupQuery<By extends Name> {
  workspaceId: string;
  filter: Filter;
  /** Of whole quarter hours. */
  ranges: readonly Range[];
  by?: readonly By[];
  /** Fewer are summed faster. */
  counts?: readonly CountName[];
}

export function isSelected(workspaceId: string, filter: Filter): SQL {
  const conditions = Object.entries(COLUMNS).flatMap(([name, column]) => {
    const value = filter[name as Name];
    return value === undefined ? [] : sql` and ${sql.raw(column)} = ${value}`;
  });
  return sql`workspace_id = ${workspaceId}${sql.join(conditions)}`;
}

/** Sums the rollups of each range, for each model and each value of the names in `by`. */
export async function readRollups<By extends Name = never>(
  db: Queryable,
  { workspaceId, filter, ranges, by = [], counts = COUNTS }: RollupQuery<By>,
): Promise<(Part & Record<By, string>)[][]> {
  const runs = ranges.flatMap((range, index) => cover(range).map((run) => ({ index, ...run })));
  const columns = [...new Set(["model" as const, ...by])];
  const sums = counts.map((name) => `'${name}', sum(${toSnakeCase(name)})`);
  // The lateral subquery holds the planner to one index scan a run, whatever its statistics say.
  const rows = await db.execute<Part & Record<By, string> & { index: number } & Record<string, unknown>>(sql`
    select index, reason = 'shadow' as "isShadow", json_build_object(${sql.raw(sums.join())}) as counts,
      ${sql.raw(columns.map((name) => `${COLUMNS[name]} as "${name}"`).join())}
    from json_to_recordset(${JSON.stringify(runs)}) as run (index int, "spanMs" int, "from" bigint, "to" bigint),
      lateral (
        select ${sql.raw([...Object.values(COLUMNS), ...counts.map(toSnakeCase)].join())} from ${ledgerRollups}
        where ${isSelected(workspaceId, filter)} and span_ms = run."spanMs" and start >= run.from and start < run.to
        offset 0
      ) as rollup
    group by 1, 2, ${sql.raw(columns.map((name) => COLUMNS[name]).join())}`);

  const parts = ranges.map(() => [] as (Part & Record<By, string>)[]);
  for (const row of rows as unknown as (Part & Record<By, string> & { index: number })[])
    parts[row.index]?.push(row);
  return parts;
}
