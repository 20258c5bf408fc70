import { MAX_RETENTION_DAYS } from "@keepline/core/contracts";
import { boolean, integer, pgTable, text } from "drizzle-orm/pg-core";
import { count, instant } from "../db/columns.ts";

export const workspaces = pgTable("workspaces", {
  id: text().primaryKey(),
  name: text().notNull(),
  /** The plan. Null stands for the operator's default. */
  monthlyTokens: count(),
  requestsPerMinute: integer(),
  suspended: boolean().notNull().default(false),
  isDemo: boolean().notNull().default(false),
  retentionDays: integer().notNull().default(MAX_RETENTION_DAYS),
  storeText: boolean().notNull().default(true),
  membersReadText: boolean().notNull().default(false),
  createdAt: instant().notNull().defaultNow(),
});
