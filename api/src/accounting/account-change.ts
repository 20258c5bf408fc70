import { accountEvents } from "./account-events.ts";
import type { Account, CallAccount, RequestAccount } from "./account-thread.ts";
import type { LedgerEvent } from "./events.ts";

export interface AccountChange {
  before: Account;
  after: Account;
}

/** The accounts without the fresh events and with them, less most of what is the same in both. */
export function accountChange(history: readonly LedgerEvent[], fresh: readonly LedgerEvent[]): AccountChange {
  const [before, after] = [accountEvents(history), accountEvents(history.concat(fresh))];
  [before.calls, after.calls] = withoutSame(before.calls, after.calls, isSameCall);
  [before.requests, after.requests] = withoutSame(before.requests, after.requests, isSameRequest);
  return { before, after };
}

function isSameCall(was: CallAccount, is: CallAccount): boolean {
  const savesTheSame = is.tokensSaved === 0 || was.laterRequests === is.laterRequests;
  return savesTheSame && was.model === is.model && was.misses.length + is.misses.length === 0;
}

function isSameRequest(was: RequestAccount, is: RequestAccount): boolean {
  return was.isCached === is.isCached;
}

function withoutSame<Entry extends { event: LedgerEvent }>(
  before: Entry[],
  after: Entry[],
  isSame: (was: Entry, is: Entry) => boolean,
): [Entry[], Entry[]] {
  const earlier = new Map<LedgerEvent, Entry>();
  for (const entry of before) earlier.set(entry.event, entry);
  const changed = after.filter((entry) => {
    const was = earlier.get(entry.event);
    return !(was && isSame(was, entry) && earlier.delete(entry.event));
  });
  return [[...earlier.values()], changed];
}
