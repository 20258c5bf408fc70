import { getTableColumns, getTableName, type Placeholder, type SQL, sql } from "drizzle-orm";
import { toSnakeCase } from "drizzle-orm/casing";
import type { PgColumn, PgTable } from "drizzle-orm/pg-core";
import type { Queryable } from "./database.ts";
import { compileStatement } from "./execute-prepared.ts";
import { arrayOf } from "./is-any-of.ts";

/**
 * An insert of any number of rows, with one array for each column, so that its text never changes.
 * A field that a row leaves out is null, whatever its column's default.
 */
export function bulkInsert<Table extends PgTable>(table: Table) {
  const columns = Object.entries<PgColumn>(getTableColumns(table))
    .filter(([, column]) => !column.generatedIdentity)
    .map(([field, column]) => ({ field, column, name: `${getTableName(table)}.${field}` }));
  const names = columns.map(({ column }) => sql.identifier(toSnakeCase(column.name)));
  const lists = columns.map(({ column, name }) => valuesOf(column, sql.placeholder(name)));
  return {
    /** A `where` or an `on conflict` may follow it. */
    statement: sql`insert into ${table} ${names} select * from rows from ${lists}`,
    /** For the statement's placeholders. */
    values: (rows: readonly Table["$inferInsert"][]) =>
      Object.fromEntries(
        columns.map(({ field, name }) => [name, rows.map((row: Record<string, unknown>) => row[field])]),
      ),
  };
}

/** A `bulkInsert` by itself. */
export function compileInsert<Table extends PgTable>(table: Table, onConflict?: SQL) {
  const { statement, values } = bulkInsert(table);
  const insert = compileStatement(sql`${statement} ${onConflict}`);
  return async (db: Queryable, rows: readonly Table["$inferInsert"][]): Promise<void> => {
    if (rows.length > 0) await insert(db, values(rows));
  };
}

/** JSON and bytes do not travel as arrays, because writing and reading each value's escapes is slow. */
function valuesOf(column: PgColumn, list: Placeholder): SQL {
  const sent = (mapToDriverValue: (values: unknown[]) => unknown) =>
    sql.param<unknown, unknown>(list, { mapToDriverValue });
  if (column.dataType === "json" && column.notNull) {
    const lines = sent((values) => values.map((value) => JSON.stringify(value)).join("\n"));
    return sql`unnest(string_to_array(${lines}, chr(10))::json[])`;
  }
  if (column.getSQLType() !== "bytea") return sql`unnest(${arrayOf(column, list)})`;

  const toBytes = (value: unknown) => (value == null ? null : (column.mapToDriverValue(value) as Uint8Array));
  const joined = sent((values) => Buffer.concat(values.flatMap((value) => toBytes(value) ?? [])));
  const lengths = sent((values) => values.map((value) => toBytes(value)?.length ?? null));
  return sql`unnest(array(
    select substring(${joined}::bytea from (sum(length) over (order by place))::int - length + 1 for length)
    from unnest(${lengths}::int[]) with ordinality as parts (length, place) order by place))`;
}
