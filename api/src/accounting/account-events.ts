import { groupBy } from "../group-by.ts";
import { accountThread, type ThreadAccount } from "./account-thread.ts";
import type { LedgerEvent } from "./events.ts";

/** Accounts for events thread by thread. An expand joins the thread of the call whose reference it opened. */
export function accountEvents(events: readonly LedgerEvent[]): ThreadAccount[] {
  const threadOfRef = new Map<string | undefined, string>();
  for (const event of events) {
    if (event.type === "call" && event.ref !== undefined) threadOfRef.set(event.ref, event.thread);
  }
  const threads = groupBy(
    events,
    (event) => (event.type === "expand" && threadOfRef.get(event.ref)) || event.thread,
  );
  return [...threads.values()].map(accountThread);
}
