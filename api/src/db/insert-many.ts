import { getTableColumns, type SQL, sql } from "drizzle-orm";
import { toSnakeCase } from "drizzle-orm/casing";
import type { PgColumn, PgTable } from "drizzle-orm/pg-core";
import type { Queryable } from "./database.ts";
import { executePrepared } from "./execute-prepared.ts";
import { arrayOf } from "./is-any-of.ts";

/**
 * Inserts rows with one array for each column, so the statement's size does not depend on their number.
 * A column that no row sets takes its default. One that only some rows set is null in the others.
 */
export async function insertMany<Table extends PgTable>(
  db: Queryable,
  table: Table,
  rows: readonly Table["$inferInsert"][],
  onConflict: SQL = sql``,
): Promise<Record<string, unknown>[]> {
  if (rows.length === 0) return [];
  const records: readonly Record<string, unknown>[] = rows;
  const columns = Object.entries<PgColumn>(getTableColumns(table)).filter(([field]) =>
    records.some((row) => row[field] !== undefined),
  );
  const names = columns.map(([, column]) => `"${toSnakeCase(column.name)}"`);
  const arrays = columns.map(([field, column]) =>
    arrayOf(
      column,
      records.map((row) => row[field]),
    ),
  );
  return executePrepared(
    db,
    sql`insert into ${table} (${sql.raw(names.join())}) select * from unnest(${sql.join(arrays, sql`,`)}) ${onConflict}`,
  );
}
