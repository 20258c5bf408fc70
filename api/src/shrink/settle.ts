import type { Config } from "../config.ts";
import type { Database, Transaction } from "../db/database.ts";
import { groupCommit } from "../db/group-commit.ts";
import { insertMany } from "../db/insert-many.ts";
import { ApiError } from "../errors.ts";
import type { KeyCaller } from "../keys/key-cache.ts";
import { recordCalls } from "../ledger/record.ts";
import type { ServedCall } from "../ledger/to-events.ts";
import { addUsage, currentMonth, readUsage, refuseOverQuota, type Usage } from "../limits/quota.ts";
import { insertOriginals, type OriginalRow } from "../storage/originals.ts";
import { views } from "../storage/tables.ts";
import { selectViews, type ViewRow } from "../storage/views.ts";
import { lockWorkspace, withPlan } from "../workspaces/workspace.ts";

/** A charge and what it pays for. All of it is committed, or none. */
export interface Settlement {
  tokens: number;
  view?: ViewRow;
  original?: OriginalRow;
  call?: ServedCall;
}

type Entry = Settlement & Pick<KeyCaller, "key">;
type Outcome = ViewRow | ApiError | undefined;

export type Settle = ReturnType<typeof createSettle>;

const MAX_BATCH_ENTRIES = 500;
const MAX_BATCH_BYTES = 8 * 1024 * 1024;

/**
 * The one place where a quota is charged. If the call already has a view, as after a race, nothing is charged
 * or stored and that view is returned. A charge that would pass a quota throws `quota_exceeded`.
 */
export function createSettle(db: Database, config: Config) {
  const commit = groupCommit<Entry, Outcome>({
    write: (workspaceId, entries) => db.transaction((tx) => settleAll(tx, config, workspaceId, entries)),
    share: ({ original, view }) =>
      1 / MAX_BATCH_ENTRIES +
      ((original?.content?.length ?? 0) + (view?.body?.length ?? 0)) / MAX_BATCH_BYTES,
  });
  return async (
    { workspace, key }: KeyCaller,
    { tokens, view, original, call }: Settlement,
  ): Promise<ViewRow | undefined> => {
    const outcome = await commit(workspace.id, { key, tokens, view, original, call });
    if (outcome instanceof ApiError) throw outcome;
    return outcome;
  };
}

/** The same inside a transaction that writes what the charge pays for. A refusal rolls that back. */
export async function settleWithin(
  tx: Transaction,
  config: Config,
  { workspace, key }: KeyCaller,
  settlement: Omit<Settlement, "view">,
): Promise<void> {
  const [outcome] = await settleAll(tx, config, workspace.id, [{ key, ...settlement }]);
  if (outcome instanceof ApiError) throw outcome;
}

async function settleAll(
  tx: Transaction,
  config: Config,
  workspaceId: string,
  entries: Entry[],
): Promise<Outcome[]> {
  const month = currentMonth();
  // These share a round trip but run in order, so the reads see all that the lock's last holder wrote.
  const [locked, usage, earlierViews] = await Promise.all([
    lockWorkspace(tx, workspaceId),
    readUsage(tx, workspaceId, month),
    selectViews(
      tx,
      workspaceId,
      entries.flatMap(({ view }) => view?.replayKey ?? []),
    ),
  ]);

  const workspace = withPlan(locked, config);
  const decided = new Map(earlierViews.map((view) => [view.replayKey, view]));
  const charges: Usage = new Map();
  const accepted: Entry[] = [];
  const outcomes = entries.map((entry) => {
    const { key, tokens, view } = entry;
    const earlier = view && decided.get(view.replayKey);
    if (earlier) return earlier;
    const refusal = tokens > 0 && refuseOverQuota({ workspace, key }, usage, tokens);
    if (refusal) return refusal;
    for (const totals of [usage, charges]) totals.set(key.id, (totals.get(key.id) ?? 0) + tokens);
    if (view) decided.set(view.replayKey, view);
    accepted.push(entry);
    return undefined;
  });

  // The setting is read under the lock, so no text slips in after a workspace has turned it off.
  const { storeText } = workspace;
  await Promise.all([
    addUsage(tx, workspaceId, month, charges),
    insertMany(
      tx,
      views,
      accepted.flatMap(({ view }) => (view && !storeText ? { ...view, body: null } : (view ?? []))),
    ),
    insertOriginals(tx, storeText ? accepted.flatMap(({ original }) => original ?? []) : []),
    recordCalls(
      tx,
      workspaceId,
      accepted.flatMap(({ call }) => call ?? []),
    ),
  ]);
  return outcomes;
}
