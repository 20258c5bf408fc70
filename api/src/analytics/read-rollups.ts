import type { Dimension } from "@keepline/core/contracts";
import { type SQL, sql } from "drizzle-orm";
import { toSnakeCase } from "drizzle-orm/casing";
import { COUNTS, type CountName } from "../accounting/counts.ts";
import type { Part } from "../accounting/to-figures.ts";
import type { Database } from "../db/database.ts";
import { indexedTransaction } from "../db/indexed-transaction.ts";
import { groupBy } from "../group-by.ts";
import { cover, type Range } from "../ledger/spans.ts";
import { ledgerRollups } from "../ledger/tables.ts";

/** The names to select by, and their columns. */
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
  db: Database,
  { workspaceId, filter, ranges, by = [], counts = COUNTS }: RollupQuery<By>,
): Promise<(Part & Record<By, string>)[][]> {
  const runs = ranges.flatMap((range, index) => cover(range).map((run) => ({ index, ...run })));
  const names = [...new Set<Name>(["model", ...by])];
  const detailed = (["tool", "reason"] as const).some(
    (name) => filter[name] !== undefined || names.includes(name),
  );
  const fields = names.map((name) => `'${name}', ${COLUMNS[name]}`);
  const sums = counts.map((name) => `'${name}', sum(${toSnakeCase(name)})`);
  // `offset 0` holds the planner to one index scan a run, whatever its statistics say.
  const query = sql`
    select index, json_build_object(
      ${sql.raw(fields.join())}, 'isShadow', reason = 'shadow', 'counts', json_build_object(${sql.raw(sums.join())})
    ) as part
    from json_to_recordset(${JSON.stringify(runs)}) as run (index int, "spanMs" int, "from" bigint, "to" bigint),
      lateral (
        select * from ${ledgerRollups}
        where ${isSelected(workspaceId, filter)} and detailed = ${detailed}
          and span_ms = run."spanMs" and start >= run.from and start < run.to
        offset 0
      ) as rollups
    group by index, reason = 'shadow', ${sql.raw(names.map((name) => COLUMNS[name]).join())}`;
  const rows = await indexedTransaction(db, (tx) =>
    tx.execute<{ index: number; part: Part & Record<By, string> }>(query),
  );
  const rowsOf = groupBy(rows, ({ index }) => index);
  return ranges.map((_, index) => rowsOf.get(index)?.map(({ part }) => part) ?? []);
}
