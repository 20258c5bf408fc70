import { and, eq, exists, isNotNull, lt, not, or, type SQL, sql } from "drizzle-orm";
import { sessions, verifications } from "../accounts/tables.ts";
import { maintainEmbedded } from "../db/embedded/maintain-embedded.ts";
import { ApiError } from "../errors.ts";
import { forgetNotes } from "../gateway/erase-notes.ts";
import { gatewayNotes } from "../gateway/tables.ts";
import { layeredConversations } from "../layers/tables.ts";
import { DAY_MS } from "../ledger/spans.ts";
import { sweepLedger } from "../ledger/sweep-ledger.ts";
import { rateWindows } from "../limits/tables.ts";
import { invitations } from "../members/tables.ts";
import type { Services } from "../services.ts";
import { workspaces } from "../workspaces/tables.ts";
import type { Workspace } from "../workspaces/workspace.ts";
import { deleteLooseObjects } from "./bucket.ts";
import { eraseText } from "./erase-text.ts";
import { USE_PRECISION_MS } from "./renew-use.ts";
import { originals, views } from "./tables.ts";

export const SWEEP_PAUSE_MS = 5 * 60_000;

/** How long an expired reference is told apart from an unknown one. */
const REMEMBER_EXPIRED_MS = 90 * DAY_MS;

/** Deletes what has expired, which bounds the disk. Any number of instances may sweep at once. */
export async function sweep(services: Services, signal?: AbortSignal): Promise<void> {
  const { db, config } = services;
  const now = new Date();
  for (const workspace of await findWorkspacesWithExpiredText(services, now)) {
    await expireText(services, workspace, signal).catch((error) => {
      const wasDeleted = error instanceof ApiError && error.code === "not_found";
      if (!wasDeleted) throw error;
    });
  }
  const forgetBefore = new Date(now.getTime() - REMEMBER_EXPIRED_MS);
  await db.delete(originals).where(and(sql`${originals.erased}`, lt(originals.usedAt, forgetBefore)));
  await forgetNotes(db, forgetBefore);
  await db.delete(rateWindows).where(lt(rateWindows.resetsAt, now));
  for (const table of [sessions, verifications, invitations])
    await db.delete(table).where(lt(table.expiresAt, now));
  await sweepLedger(services, signal);
  if (!config.databaseUrl) await maintainEmbedded(db);
  if (services.bucket) await deleteLooseObjects(services, signal);
}

export function expireText(
  services: Services,
  { id, retentionDays }: Pick<Workspace, "id" | "retentionDays">,
  signal?: AbortSignal,
) {
  const unusedSince = new Date(Date.now() - USE_PRECISION_MS - retentionDays * DAY_MS);
  return eraseText(services, id, { unusedSince }, signal);
}

function findWorkspacesWithExpiredText({ db }: Services, now: Date) {
  const latest = new Date(now.getTime() - USE_PRECISION_MS).toISOString();
  const unusedSince = sql`${latest}::timestamptz - ${workspaces.retentionDays} * interval '24 hours'`;
  const hasExpired = (
    table: typeof views | typeof originals | typeof layeredConversations | typeof gatewayNotes,
    condition?: SQL,
  ) =>
    exists(
      db
        .select({ one: sql`1` })
        .from(table)
        .where(and(eq(table.workspaceId, workspaces.id), condition, lt(table.usedAt, unusedSince))),
    );
  return db
    .select({ id: workspaces.id, retentionDays: workspaces.retentionDays })
    .from(workspaces)
    .where(
      or(
        hasExpired(views),
        hasExpired(gatewayNotes, isNotNull(gatewayNotes.body)),
        hasExpired(layeredConversations),
        hasExpired(originals, not(originals.erased)),
      ),
    );
}
