import { pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { count, instant, workspaceId } from "../db/columns.ts";

/** A workspace has used the sum over its keys. */
export const quotaUsage = pgTable(
  "quota_usage",
  {
    workspaceId: workspaceId(),
    /** In UTC, as in "2027-01". */
    month: text().notNull(),
    keyId: text().notNull(),
    tokens: count().notNull(),
  },
  (table) => [primaryKey({ columns: [table.workspaceId, table.month, table.keyId] })],
);

export const rateWindows = pgTable("rate_windows", {
  name: text().primaryKey(),
  /** Permits that instances have asked for in this window. */
  leased: count().notNull(),
  resetsAt: instant().notNull(),
});
