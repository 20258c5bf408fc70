import type { SQL } from "drizzle-orm";
import { PgDialect } from "drizzle-orm/pg-core";
import type { Queryable } from "./database.ts";

type Rows = Record<string, unknown>[];

const dialect = new PgDialect({ casing: "snake_case" });

/**
 * `db.execute` as a prepared statement, which takes one round trip where that takes two. Use it where the text
 * is always the same, and the best plan does not change as a table grows.
 */
export function executePrepared(db: Queryable, statement: SQL): Promise<Rows> {
  type Result = { execute: Rows; all: unknown; values: unknown };
  // The driver names statements itself: any name only asks for one.
  return db._.session
    .prepareQuery<Result>(dialect.sqlToQuery(statement), undefined, "prepared", false)
    .execute();
}
