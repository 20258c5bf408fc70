import { type SQL, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";

/** The values as one parameter of the column's type. */
export function arrayOf(column: PgColumn, values: readonly unknown[]): SQL {
  const driverValues = values.map((value) => (value == null ? null : column.mapToDriverValue(value)));
  // Drizzle turns off the driver's writing of arrays of times, so those travel as text.
  const casts = `${column.dataType === "date" ? "::text[]" : ""}::${column.getSQLType()}[]`;
  return sql`${sql.param(driverValues)}${sql.raw(casts)}`;
}

/** Like `inArray`, with no limit on the number of values and the same statement for any number. */
export function isAnyOf(column: PgColumn, values: readonly unknown[]): SQL {
  return sql`${column} = any(${arrayOf(column, values)})`;
}
