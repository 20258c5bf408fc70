import { and, eq, inArray, lt, not, type SQL, sql } from "drizzle-orm";
import { compileInsert } from "../db/bulk-insert.ts";
import type { Transaction } from "../db/database.ts";
import { isAnyOf } from "../db/is-any-of.ts";
import { eraseNoteText } from "../gateway/erase-notes.ts";
import { layeredConversations } from "../layers/tables.ts";
import { forgetQueries } from "../ledger/record.ts";
import type { Services } from "../services.ts";
import { lockWorkspace } from "../workspaces/workspace.ts";
import { deleteLooseObjects } from "./bucket.ts";
import { looseObjects, originals, views, viewsByKey } from "./tables.ts";

/** With neither set, all of a workspace's text. */
export interface TextFilter {
  scope?: string;
  unusedSince?: Date;
}

/** Small enough that the workspace's requests barely notice the lock. */
const BATCH_ROWS = 1000;

const loosenObjects = compileInsert(looseObjects, sql`on conflict do nothing`);

function matching(
  table: typeof views | typeof originals | typeof layeredConversations,
  workspaceId: string,
  { scope, unusedSince }: TextFilter,
) {
  return and(
    eq(table.workspaceId, workspaceId),
    scope === undefined ? undefined : eq(table.scope, scope),
    unusedSince && lt(table.usedAt, unusedSince),
  );
}

/** Deletes originals, views, intents, arguments and questions, and returns the number of originals. Counts stay. */
export async function eraseText(
  services: Services,
  workspaceId: string,
  filter: TextFilter = {},
  signal?: AbortSignal,
) {
  let erased = 0;
  for (let more = true; more && !signal?.aborted; ) {
    more = await services.db.transaction(async (tx) => {
      await lockWorkspace(tx, workspaceId);
      await tx.delete(layeredConversations).where(matching(layeredConversations, workspaceId, filter));
      // Views go first, so that none is replayed whose original has gone.
      if ((await deleteViews(tx, workspaceId, matching(views, workspaceId, filter))) === BATCH_ROWS)
        return true;
      const count = await eraseOriginals(tx, workspaceId, matching(originals, workspaceId, filter));
      erased += count;
      return count === BATCH_ROWS;
    });
  }
  await eraseNoteText(services.db, workspaceId, filter);
  if (erased > 0 && services.bucket) {
    services.background.run("deleting from S3", (stopping) => deleteLooseObjects(services, stopping));
  }
  return erased;
}

async function deleteViews(
  tx: Transaction,
  workspaceId: string,
  condition: SQL | undefined,
): Promise<number> {
  const batch = tx.select({ replayKey: views.replayKey }).from(views).where(condition).limit(BATCH_ROWS);
  const { count } = await tx.delete(views).where(viewsByKey(workspaceId, inArray(views.replayKey, batch)));
  return count;
}

async function eraseOriginals(
  tx: Transaction,
  workspaceId: string,
  condition: SQL | undefined,
): Promise<number> {
  const batch = await tx
    .select({ ref: originals.ref, objectKey: originals.objectKey })
    .from(originals)
    .where(and(condition, not(originals.erased)))
    .limit(BATCH_ROWS);
  if (batch.length === 0) return 0;
  const refs = batch.map(({ ref }) => ref);
  const now = new Date();
  await tx
    .update(originals)
    .set({ erased: true, content: null, objectKey: null, details: null, scope: null, usedAt: now })
    .where(and(eq(originals.workspaceId, workspaceId), isAnyOf(originals.ref, refs)));
  const objects = batch.flatMap(({ objectKey }) => (objectKey ? [{ key: objectKey, dueAt: now }] : []));
  await loosenObjects(tx, objects);
  await forgetQueries(tx, workspaceId, refs);
  return batch.length;
}
