import { getTableColumns, getTableName, type Placeholder, type SQL, sql } from "drizzle-orm";
import { toSnakeCase } from "drizzle-orm/casing";
import type { PgColumn, PgTable } from "drizzle-orm/pg-core";
import type { Queryable } from "./database.ts";
import { compileStatement } from "./execute-prepared.ts";
import { arrayOf } from "./is-any-of.ts";

type Insert = ReturnType<typeof compileStatement>;

/** By conflict clause, or by table where there is none, and then by the fields that are set. */
const compiled = new WeakMap<SQL | PgTable, Map<string, Insert>>();

/**
 * Inserts rows with one array for each column, so the statement's size does not depend on their number.
 * A column that no row sets takes its default. One that only some rows set is null in the others.
 * The statement is built once if `onConflict` is a constant.
 */
export async function insertMany<Table extends PgTable>(
  db: Queryable,
  table: Table,
  rows: readonly Table["$inferInsert"][],
  onConflict?: SQL,
): Promise<Record<string, unknown>[]> {
  if (rows.length === 0) return [];
  const records: readonly Record<string, unknown>[] = rows;
  const columns = Object.entries<PgColumn>(getTableColumns(table)).filter(([field]) =>
    records.some((row) => row[field] !== undefined),
  );
  const fields = columns.map(([field]) => field);

  const variants = compiled.get(onConflict ?? table) ?? new Map<string, Insert>();
  compiled.set(onConflict ?? table, variants);
  const variant = `${getTableName(table)}:${fields}`;
  const insert = variants.get(variant) ?? compileInsert(table, columns, onConflict);
  variants.set(variant, insert);
  return insert(db, Object.fromEntries(fields.map((field) => [field, records.map((row) => row[field])])));
}

function compileInsert(table: PgTable, columns: [string, PgColumn][], onConflict?: SQL): Insert {
  const names = columns.map(([, column]) => sql.identifier(toSnakeCase(column.name)));
  const values = columns.map(([field, column]) => valuesOf(column, sql.placeholder(field)));
  return compileStatement(sql`insert into ${table} ${names} select * from rows from ${values} ${onConflict}`);
}

/** JSON values travel as one JSON list, because escaping each for an array is slow. That list has no SQL null. */
function valuesOf(column: PgColumn, list: Placeholder): SQL {
  return column.dataType === "json" && column.notNull
    ? sql`json_array_elements(${sql.param<unknown, string>(list, { mapToDriverValue: JSON.stringify })}::json)`
    : sql`unnest(${arrayOf(column, list)})`;
}
