import { MAX_RETENTION_DAYS } from "@keepline/core/contracts";
import { bigint, boolean, integer, pgTable, text, timestamp } from "drizzle-orm/pg-core";

export const workspaces = pgTable("workspaces", {
  id: text().primaryKey(),
  name: text().notNull(),
  /** The plan. Null stands for the operator's default. */
  monthlyTokens: bigint({ mode: "number" }),
  requestsPerMinute: integer(),
  suspended: boolean().notNull().default(false),
  isDemo: boolean().notNull().default(false),
  retentionDays: integer().notNull().default(MAX_RETENTION_DAYS),
  storeText: boolean().notNull().default(true),
  membersReadText: boolean().notNull().default(false),
  createdAt: timestamp({ withTimezone: true }).notNull().defaultNow(),
});
