import { and, eq, getTableColumns, getTableName, type SQL, sql } from "drizzle-orm";
import type { PgColumn, PgTable } from "drizzle-orm/pg-core";
import type { Services } from "../services.ts";

interface ExportOptions<Row> {
  /** Turns a row into what its owner can read. */
  present?(row: Row, services: Services): unknown;
  /** Fewer for large rows. @default 500 */
  pageRows?: number;
}

/** Describes how a table is exported. `order` must be unique within a workspace: each page starts after the last. */
export function exported<Table extends PgTable & { workspaceId: PgColumn }>(
  table: Table,
  order: (keyof Table["$inferSelect"] & string)[],
  { present = (row) => row, pageRows = 500 }: ExportOptions<Table["$inferSelect"]> = {},
) {
  const source: PgTable = table;
  const keys = order.flatMap((field) => {
    const column = getTableColumns(source)[field];
    return column ? [{ field, column }] : [];
  });
  const columns = keys.map(({ column }) => column);

  async function* readRows(services: Services, workspaceId: string): AsyncGenerator<unknown> {
    let after: SQL | undefined;
    for (;;) {
      const rows = await services.db
        .select()
        .from(source)
        .where(and(eq(table.workspaceId, workspaceId), after))
        .orderBy(...columns)
        .limit(pageRows);
      for (const row of rows) yield present(row, services);
      const last = rows[pageRows - 1];
      if (!last) return;
      after = sql`${columns} > ${keys.map(({ field, column }) => sql.param(last[field], column))}`;
    }
  }

  return { name: getTableName(table), readRows };
}
