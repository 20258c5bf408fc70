import { and, eq } from "drizzle-orm";
import type { Database } from "../db/database.ts";
import { isAnyOf } from "../db/is-any-of.ts";
import { lockWorkspace } from "../workspaces/workspace.ts";
import { originals, views, viewsByKey } from "./tables.ts";

/** A use is written down at most this often, so that replays rarely write. The sweep allows for it. */
export const USE_PRECISION_MS = 60 * 60_000;

export function isStale({ usedAt }: { usedAt: Date }): boolean {
  return Date.now() - usedAt.getTime() > USE_PRECISION_MS;
}

export function renewUse(db: Database, workspaceId: string, used: { replayKeys?: string[]; refs: string[] }) {
  const usedAt = new Date();
  return db.transaction(async (tx) => {
    await lockWorkspace(tx, workspaceId);
    await tx
      .update(views)
      .set({ usedAt })
      .where(viewsByKey(workspaceId, isAnyOf(views.replayKey, used.replayKeys ?? [])));
    await tx
      .update(originals)
      .set({ usedAt })
      .where(and(eq(originals.workspaceId, workspaceId), isAnyOf(originals.ref, used.refs)));
  });
}
