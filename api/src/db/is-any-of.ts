import { type Placeholder, type SQL, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";

/** The values, or a placeholder for them, as one parameter of the column's type. */
export function arrayOf(column: PgColumn, values: readonly unknown[] | Placeholder): SQL {
  const mapToDriverValue = (list: readonly unknown[]) =>
    list.map((value) => (value == null ? null : column.mapToDriverValue(value)));
  // Drizzle turns off the driver's writing of arrays of times, so those travel as text.
  const casts = `${column.dataType === "date" ? "::text[]" : ""}::${column.getSQLType()}[]`;
  return sql`${sql.param<unknown, unknown>(values, { mapToDriverValue })}${sql.raw(casts)}`;
}

/** Like `inArray`, with no limit on the number of values and the same statement for any number. */
export function isAnyOf(column: PgColumn, values: readonly unknown[] | Placeholder): SQL {
  return sql`${column} = any(${arrayOf(column, values)})`;
}
