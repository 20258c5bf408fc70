import type { Role } from "@keepline/core/contracts";
import { index, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { userId } from "../accounts/tables.ts";
import { digest, instant, workspaceId } from "../db/columns.ts";

export const members = pgTable(
  "members",
  {
    workspaceId: workspaceId(),
    userId: userId(),
    role: text().$type<Role>().notNull(),
    joinedAt: instant().notNull().defaultNow(),
  },
  (table) => [primaryKey({ columns: [table.workspaceId, table.userId] }), index().on(table.userId)],
);

export const invitations = pgTable(
  "invitations",
  {
    id: text().primaryKey(),
    workspaceId: workspaceId(),
    secretHash: digest().notNull().unique(),
    role: text().$type<Role>().notNull(),
    createdBy: text(),
    createdAt: instant().notNull().defaultNow(),
    expiresAt: instant().notNull(),
  },
  (table) => [index().on(table.workspaceId)],
);
