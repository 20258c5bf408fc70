import type { Config } from "../config.ts";
import type { Database, Queryable, Transaction } from "../db/database.ts";
import { groupCommit } from "../db/group-commit.ts";
import { ApiError } from "../errors.ts";
import type { KeyCaller } from "../keys/key-cache.ts";
import { currentMonth, readUsage, refuseOverQuota, type Usage } from "../limits/quota.ts";
import { selectViews, type ViewRow } from "../storage/views.ts";
import { readWorkspace, withPlan } from "../workspaces/workspace.ts";
import { type Settlement, writeSettlements } from "./write-settlements.ts";

type Entry = Settlement & Pick<KeyCaller, "workspace">;
type Outcome = ViewRow | ApiError | undefined;

/** What decides whether a settlement may be written. */
interface Standing {
  workspace: { monthlyTokens: number; storeText: boolean };
  usage: Usage;
  earlierViews: ViewRow[];
}

export type Settle = ReturnType<typeof createSettle>;

const MAX_BATCH_ENTRIES = 500;
const MAX_BATCH_BYTES = 8 * 1024 * 1024;

/**
 * The one place where a quota is charged. If the call already has a view, as after a race, nothing is charged
 * or stored and that view is returned. A charge that would pass a quota throws `quota_exceeded`.
 */
export function createSettle(db: Database, config: Config) {
  const commit = groupCommit<Entry, Outcome>({
    write: (workspaceId, entries) => settleAll(db, config, workspaceId, entries),
    share: ({ original, view }) =>
      1 / MAX_BATCH_ENTRIES +
      ((original?.content?.length ?? 0) + (view?.body?.length ?? 0)) / MAX_BATCH_BYTES,
  });
  return async (
    { workspace, key }: KeyCaller,
    settlement: Omit<Settlement, "key">,
  ): Promise<ViewRow | undefined> => {
    const outcome = await commit(workspace.id, { workspace, key, ...settlement });
    if (outcome instanceof ApiError) throw outcome;
    return outcome;
  };
}

/** The same inside a transaction that writes what the charge pays for. A refusal rolls that back. */
export async function settleWithin(
  tx: Transaction,
  config: Config,
  { workspace, key }: KeyCaller,
  settlement: Omit<Settlement, "key" | "view">,
): Promise<void> {
  const [outcome] = await settleAll(tx, config, workspace.id, [{ workspace, key, ...settlement }]);
  if (outcome instanceof ApiError) throw outcome;
}

/** Takes it that nothing stands in the way, as is usual. The write checks that, and only then is the truth read. */
async function settleAll(
  db: Queryable,
  config: Config,
  workspaceId: string,
  entries: Entry[],
): Promise<Outcome[]> {
  const month = currentMonth();
  let standing: Standing = {
    workspace: { monthlyTokens: Infinity, storeText: entries.every(({ workspace }) => workspace.storeText) },
    usage: new Map(),
    earlierViews: [],
  };
  for (let isRead = false; ; isRead = true) {
    const outcomes = judge(entries, standing);
    const accepted = entries.filter((_, index) => !outcomes[index]);
    const { storeText } = standing.workspace;
    const terms = { workspaceId, month, storeText, defaultMonthlyTokens: config.monthlyTokens };
    const isSure = isRead || !outcomes.some((outcome) => outcome instanceof ApiError);
    if (isSure && (accepted.length === 0 || (await writeSettlements(db, terms, accepted)))) return outcomes;

    // The views come last, so that a call is never refused over a charge that was its own.
    const [workspace, usage] = await Promise.all([
      readWorkspace(db, workspaceId),
      readUsage(db, workspaceId, month),
    ]);
    const replayKeys = entries.flatMap(({ view }) => view?.replayKey ?? []);
    standing = {
      workspace: withPlan(workspace, config),
      usage,
      earlierViews: await selectViews(db, workspaceId, replayKeys),
    };
  }
}

/** Gives each entry the view that it lost to, its refusal, or nothing where it may be written. */
function judge(entries: Entry[], { workspace, usage, earlierViews }: Standing): Outcome[] {
  const decided = new Map(earlierViews.map((view) => [view.replayKey, view]));
  return entries.map(({ key, tokens, view }) => {
    const earlier = view && decided.get(view.replayKey);
    if (earlier) return earlier;
    const refusal = tokens > 0 && refuseOverQuota({ workspace, key }, usage, tokens);
    if (refusal) return refusal;
    usage.set(key.id, (usage.get(key.id) ?? 0) + tokens);
    if (view) decided.set(view.replayKey, view);
    return undefined;
  });
}
