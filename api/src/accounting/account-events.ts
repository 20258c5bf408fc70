import { groupBy } from "../group-by.ts";
import { type Account, accountThread } from "./account-thread.ts";
import type { LedgerEvent } from "./events.ts";

/** Accounts for events thread by thread. An expand joins the thread of the call whose reference it opened. */
export function accountEvents(events: readonly LedgerEvent[]): Account {
  const threadOfRef = new Map<string | undefined, string>();
  for (const event of events) {
    if (event.type === "call" && event.ref !== undefined) threadOfRef.set(event.ref, event.thread);
  }
  const threads = groupBy(
    events,
    (event) => (event.type === "expand" && threadOfRef.get(event.ref)) || event.thread,
  );
  const total: Account = { calls: [], strayMisses: [], duplicates: [], requests: [] };
  for (const thread of threads.values()) {
    const { calls, strayMisses, duplicates, requests } = accountThread(thread);
    total.calls.push(...calls);
    total.strayMisses.push(...strayMisses);
    total.duplicates.push(...duplicates);
    total.requests.push(...requests);
  }
  return total;
}
