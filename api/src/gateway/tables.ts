import { isNotNull } from "drizzle-orm";
import { boolean, index, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { bytes, digest, instant, workspaceId } from "../db/columns.ts";

/**
 * What the gateway remembers besides views. A note hangs on a hash of the history up to some point, so
 * every conversation that passes through that point finds it, and no other does.
 */
export const gatewayNotes = pgTable(
  "gateway_notes",
  {
    workspaceId: workspaceId(),
    key: digest().notNull(),
    slot: text().notNull(),
    /** JSON with ids and counts, which outlives the text. */
    facts: text(),
    /** The packed text, until it expires or is deleted. */
    body: bytes(),
    scope: text(),
    /** A later request has built on it, so a regenerated reply may no longer replace it. */
    pinned: boolean().notNull().default(false),
    usedAt: instant().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.workspaceId, table.key, table.slot] }),
    index().on(table.usedAt),
    index().on(table.workspaceId, table.usedAt).where(isNotNull(table.body)),
  ],
);
