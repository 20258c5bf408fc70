import { index, pgTable, text } from "drizzle-orm/pg-core";
import { count, digest, instant, workspaceId } from "../db/columns.ts";

export const apiKeys = pgTable(
  "api_keys",
  {
    id: text().primaryKey(),
    workspaceId: workspaceId(),
    name: text().notNull(),
    prefix: text().notNull(),
    secretHash: digest().notNull().unique(),
    monthlyTokens: count(),
    createdBy: text(),
    createdAt: instant().notNull().defaultNow(),
    lastUsedAt: instant(),
    expiresAt: instant(),
    revokedAt: instant(),
  },
  (table) => [index().on(table.workspaceId)],
);
