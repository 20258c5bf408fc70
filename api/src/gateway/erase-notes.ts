import { and, eq, isNotNull, isNull, lt, sql } from "drizzle-orm";
import type { Queryable } from "../db/database.ts";
import type { TextFilter } from "../storage/erase-text.ts";
import { workspaces } from "../workspaces/tables.ts";
import { gatewayNotes } from "./tables.ts";

/** A note's facts stay, so that a conversation that resumes after its text has gone can be told from a new one. */
export async function eraseNoteText(
  db: Queryable,
  workspaceId: string,
  { scope, unusedSince }: TextFilter,
): Promise<void> {
  await db
    .update(gatewayNotes)
    .set({ body: null, scope: null })
    .where(
      and(
        eq(gatewayNotes.workspaceId, workspaceId),
        isNotNull(gatewayNotes.body),
        scope === undefined ? undefined : eq(gatewayNotes.scope, scope),
        unusedSince && lt(gatewayNotes.usedAt, unusedSince),
      ),
    );
}

/** Deletes the notes whose workspace's retention ran out before this time. */
export async function forgetNotes(db: Queryable, expiredBefore: Date): Promise<void> {
  const retention = sql`(select ${workspaces.retentionDays} from ${workspaces} where ${workspaces.id} = ${gatewayNotes.workspaceId})`;
  const hasExpired = sql`${gatewayNotes.usedAt} + ${retention} * interval '24 hours' < ${expiredBefore.toISOString()}::timestamptz`;
  await db
    .delete(gatewayNotes)
    .where(and(lt(gatewayNotes.usedAt, expiredBefore), isNull(gatewayNotes.body), hasExpired));
}
