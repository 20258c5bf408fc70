import type { RequestEvent } from "@keepline/core/protocol";
import { eq } from "drizzle-orm";
import type { Logger } from "pino";
import type { LedgerEvent } from "../accounting/events.ts";
import type { Database } from "../db/database.ts";
import { groupCommit } from "../db/group-commit.ts";
import { createId } from "../ids.ts";
import type { KeyCaller } from "../keys/key-cache.ts";
import { foldEvents, foldInbox, MAX_FOLD_EVENTS } from "./fold-events.ts";
import { ledgerInbox } from "./tables.ts";
import { fromReport } from "./to-events.ts";

const SETTLE_EVERY_MS = 1000;

/** For a workspace while the database is down. Requests beyond it go uncounted, which only lowers savings. */
const MAX_QUEUED_EVENTS = 10_000;

export type Ledger = ReturnType<typeof createLedger>;

export function createLedger(db: Database, logger: Logger) {
  const queued = new Map<string, LedgerEvent[]>();
  const fold = groupCommit<readonly LedgerEvent[], void>({
    share: (events) => events.length / MAX_FOLD_EVENTS,
    async write(workspaceId, batches) {
      await db.transaction((tx) => foldEvents(tx, workspaceId, batches.flat()));
      return batches.map(() => undefined);
    },
  });
  // Readers share a run, so that they hold one connection between them while they wait for the ledger's lock.
  const emptyInbox = groupCommit<void, void>({
    share: () => 0,
    async write(workspaceId, readers) {
      while (await db.transaction((tx) => foldInbox(tx, workspaceId)));
      return readers;
    },
  });

  /** Makes the figures hold all that any instance has acknowledged. Every read starts with it. */
  async function settle(workspaceId: string): Promise<void> {
    if ((await findUnsettled(workspaceId)).length > 0) await emptyInbox(workspaceId);
    const waiting = queued.get(workspaceId)?.slice();
    if (!waiting) return;
    await fold(workspaceId, waiting);
    const settled = new Set(waiting);
    const rest = queued.get(workspaceId)?.filter((event) => !settled.has(event)) ?? [];
    if (rest.length > 0) queued.set(workspaceId, rest);
    else queued.delete(workspaceId);
  }

  async function findUnsettled(workspaceId?: string): Promise<string[]> {
    const rows = await db
      .selectDistinct({ id: ledgerInbox.workspaceId })
      .from(ledgerInbox)
      .where(workspaceId === undefined ? undefined : eq(ledgerInbox.workspaceId, workspaceId));
    return rows.map(({ id }) => id);
  }

  async function settleAll(): Promise<void> {
    const warn = (error: unknown) =>
      void logger.warn({ error }, "The ledger could not settle, and will try again.");
    const unsettled = (await findUnsettled().catch(warn)) ?? [];
    for (const workspaceId of new Set([...queued.keys(), ...unsettled]))
      await settle(workspaceId).catch(warn);
  }

  let settling: Promise<void> | undefined;
  const timer = setInterval(() => {
    settling ??= settleAll().finally(() => {
      settling = undefined;
    });
  }, SETTLE_EVERY_MS).unref();

  return {
    settle,
    /** Resolves once the events are committed. Concurrent calls for a workspace share a transaction. */
    record: fold,
    /** Records a model request within a second, without making it wait. */
    queue({ workspace, key }: Pick<KeyCaller, "workspace" | "key">, request: Omit<RequestEvent, "id">): void {
      const events = queued.get(workspace.id) ?? [];
      if (events.length >= MAX_QUEUED_EVENTS) return;
      const report = { ...request, id: createId("evt") };
      events.push(fromReport(workspace.id, key.id, report, request.at ?? Date.now()));
      queued.set(workspace.id, events);
    },
    async close(): Promise<void> {
      clearInterval(timer);
      await settling;
      if (queued.size > 0) await settleAll();
    },
  };
}
