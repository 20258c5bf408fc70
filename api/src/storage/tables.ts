import type { Mode, Reason, Scorer } from "@keepline/core/protocol";
import { isNotNull, type Placeholder, type SQL, sql } from "drizzle-orm";
import { boolean, index, integer, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { bytes, digest, instant, workspaceId } from "../db/columns.ts";

/** What a model saw for a call, so that it sees the same again. */
export const views = pgTable(
  "views",
  {
    workspaceId: workspaceId(),
    replayKey: digest().notNull(),
    /** The same for each call of a tool with the same arguments and output in a conversation. Set after a trim. */
    repeatKey: digest(),
    scope: text(),
    mode: text().$type<Mode>().notNull(),
    reason: text().$type<Reason>().notNull(),
    scorer: text().$type<Scorer>().notNull(),
    tokensBefore: integer().notNull(),
    tokensAfter: integer().notNull(),
    ref: text(),
    /** The packed text and kept ranges. Null where the output went whole, or the workspace stores no text. */
    body: bytes(),
    /** Where only the client has the text, this tells whether a view that is made again is the same. */
    textHash: digest(),
    usedAt: instant().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.replayKey, table.workspaceId] }),
    index().on(table.workspaceId, table.usedAt),
    index().on(table.workspaceId, table.scope).where(isNotNull(table.scope)),
    index().on(table.repeatKey).where(isNotNull(table.repeatKey)),
  ],
);

/**
 * A workspace's views that meet a condition on a key. No index serves `is not distinct from`, so Postgres must
 * use the key's. With `=` it reads all the views of a workspace that its statistics still take for small.
 */
export function viewsByKey(workspaceId: string | Placeholder, condition: SQL | undefined): SQL {
  return sql`(${condition} and ${views.workspaceId} is not distinct from ${workspaceId})`;
}

/** What a reference opens. A row outlives its text for a while, so that the reference can say that it expired. */
export const originals = pgTable(
  "originals",
  {
    workspaceId: workspaceId(),
    ref: text().notNull(),
    scope: text(),
    /** The packed output, unless `objectKey` says where S3 has it. */
    content: bytes(),
    objectKey: text(),
    /** The packed intent, arguments and view. */
    details: bytes(),
    erased: boolean().notNull().default(false),
    /** Its last use or, once erased, the time of that. */
    usedAt: instant().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.workspaceId, table.ref] }),
    index().on(table.workspaceId, table.usedAt).where(sql`not erased`),
    index().on(table.usedAt).where(sql`erased`),
    index().on(table.workspaceId, table.scope).where(isNotNull(table.scope)),
  ],
);

/** Objects in S3 that are to be deleted after `dueAt`. With this list, neither a crash nor an outage strands one. */
export const looseObjects = pgTable("loose_objects", {
  key: text().primaryKey(),
  dueAt: instant().notNull(),
});
