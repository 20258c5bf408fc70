import { fillPlaceholders, getTableColumns, type SQL, type SQLWrapper } from "drizzle-orm";
import { PgDialect, type PgTable, QueryBuilder } from "drizzle-orm/pg-core";
import type { Sql } from "postgres";
import type { Queryable } from "./database.ts";

type Values = Record<string, unknown>;
type Result<Row> = { execute: Row[]; all: unknown; values: unknown };

const dialect = new PgDialect({ casing: "snake_case" });

/** The driver names statements itself: any name only asks for one. */
const PREPARED = "prepared";

/** These are the same in every Postgres. */
const TYPE_IDS = { integer: 23, text: 25, byteaList: 1001 };

/**
 * Builds a statement with placeholders once, since building one costs Drizzle more than running it costs Postgres.
 * It runs prepared, so use it where the best plan does not change as a table grows. It is sent when awaited.
 */
export function compileStatement(statement: SQL) {
  const query = dialect.sqlToQuery(statement);
  return (db: Queryable, values: Values) =>
    clientOf(db).unsafe(query.sql, fillPlaceholders(query.params, values) as never[], { prepare: true });
}

/** Sends statements in one round trip. They run in order and commit together, each seeing all that came before. */
export function executeTogether(
  db: Queryable,
  statements: ReturnType<ReturnType<typeof compileStatement>>[],
) {
  return clientOf(db).batch(statements);
}

/**
 * Builds a select of whole rows once, for any connection or transaction. With `replan`, Postgres plans each
 * run anew, so that a plan made for an empty table does not outlive it. Its parameters must suit `withType`.
 */
export function compileSelect<Table extends PgTable>(
  table: Table,
  build: (query: QueryBuilder) => SQLWrapper,
  { replan = false } = {},
) {
  const query = dialect.sqlToQuery(build(new QueryBuilder(dialect)).getSQL());
  const fields = Object.entries(getTableColumns(table)).map(([name, field]) => ({ path: [name], field }));
  return (db: Queryable, values: Values) => {
    const filled = fillPlaceholders(query.params, values);
    const params = replan ? filled.map((value) => withType(db, value)) : filled;
    return db._.session
      .prepareQuery<Result<Table["$inferSelect"]>>(
        { ...query, params },
        fields,
        replan ? undefined : PREPARED,
        true,
      )
      .execute();
  };
}

/** Names the type of a text, an integer or a list of digests, which the driver would spend a round trip to ask for. */
function withType(db: Queryable, value: unknown) {
  const client = clientOf(db);
  if (Array.isArray(value)) return client.typed(value, TYPE_IDS.byteaList);
  return client.typed(value, typeof value === "number" ? TYPE_IDS.integer : TYPE_IDS.text);
}

function clientOf(db: Queryable): Sql {
  return (db._.session as Queryable["_"]["session"] & { client: Sql }).client;
}
