import { isNotNull } from "drizzle-orm";
import { index, integer, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { bytes, digest, instant, workspaceId } from "../db/columns.ts";

/** The conversations that grow through /v1/conversation. Their messages are ordinary originals. */
export const layeredConversations = pgTable(
  "layered_conversations",
  {
    workspaceId: workspaceId(),
    /** Of the scope and the caller's id. */
    key: digest().notNull(),
    scope: text(),
    /** Tells whether another request added one in the meantime. */
    messages: integer().notNull(),
    /** The packed key sentences, recent messages and references. */
    body: bytes().notNull(),
    usedAt: instant().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.workspaceId, table.key] }),
    index().on(table.workspaceId, table.usedAt),
    index().on(table.workspaceId, table.scope).where(isNotNull(table.scope)),
  ],
);
