import { fillPlaceholders, getTableColumns, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { toSnakeCase } from "drizzle-orm/casing";
import { PgDialect, type PgTable, QueryBuilder } from "drizzle-orm/pg-core";
import type { PendingQuery, Row, Sql } from "postgres";
import type { Queryable } from "./database.ts";

type Values = Record<string, unknown>;

const dialect = new PgDialect({ casing: "snake_case" });

/**
 * Builds a statement with placeholders once, since building one costs Drizzle more than running it costs Postgres.
 * It is sent when it is awaited, and runs prepared.
 */
export function compileStatement(statement: SQL) {
  const query = dialect.sqlToQuery(statement);
  return (db: Queryable, values: Values = {}) =>
    clientOf(db).unsafe<Row[]>(query.sql, fillPlaceholders(query.params, values) as never[], {
      prepare: true,
    });
}

const TURNED_OFF = ["jit", "enable_seqscan", "enable_bitmapscan", "enable_hashjoin", "enable_mergejoin"];

/**
 * Suits the rest of a transaction to small index lookups. The planner overrates those: it compiles them, which
 * takes longer than running them, or scans a table because it was small when the statement was prepared.
 */
export const useIndexes = compileStatement(
  sql.raw(`select ${TURNED_OFF.map((name) => `set_config('${name}', 'off', true)`)}`),
);

/** Runs statements after `useIndexes`, in order, in one round trip and one commit. Returns the rows of each. */
export async function executeIndexed(db: Queryable, ...statements: PendingQuery<Row[]>[]): Promise<Row[][]> {
  return (await clientOf(db).batch([useIndexes(db), ...statements])).slice(1);
}

/** Builds a select of whole rows once, for any connection or transaction. An index must serve it. */
export function compileSelect<Table extends PgTable>(
  table: Table,
  build: (query: QueryBuilder) => SQLWrapper,
) {
  const select = compileStatement(build(new QueryBuilder(dialect)).getSQL());
  const fields = Object.entries(getTableColumns(table)).map(([field, column]) => ({
    field,
    column,
    name: toSnakeCase(column.name),
  }));
  const toRow = (row: Row) =>
    Object.fromEntries(
      fields.map(({ field, column, name }) => [
        field,
        row[name] === null ? null : column.mapFromDriverValue(row[name]),
      ]),
    ) as Table["$inferSelect"];
  return async (db: Queryable, values: Values) =>
    (await executeIndexed(db, select(db, values))).flat().map(toRow);
}

function clientOf(db: Queryable): Sql {
  return (db._.session as Queryable["_"]["session"] & { client: Sql }).client;
}
