import { type SQL, sql } from "drizzle-orm";
import type { PgColumn, PgTable } from "drizzle-orm/pg-core";
import { compileSelect } from "./execute-prepared.ts";
import { arrayOf } from "./is-any-of.ts";

/**
 * Selects the rows for a list of digests, given as `keys`, with one index lookup each. For `= any(…)`, Postgres
 * reads all of a table or a workspace that it takes for small, with thousands of rows.
 */
export function compileLookup<Table extends PgTable>(
  table: Table,
  column: PgColumn,
  where: (hasKey: SQL) => SQL | undefined,
) {
  const keys = arrayOf(column, sql.placeholder("keys"));
  const condition = where(sql`${column} = wanted.key`);
  return compileSelect(
    table,
    (query) => sql`
      select found.* from (select distinct unnest(${keys})) as wanted (key),
        lateral (${query.select().from<PgTable>(table).where(condition)} offset 0) as found`,
  );
}
