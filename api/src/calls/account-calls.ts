import type { Call } from "@keepline/core/contracts";
import { accountEvents } from "../accounting/account-events.ts";
import type { CallAccount } from "../accounting/account-thread.ts";
import { sumCounts } from "../accounting/counts.ts";
import type { LedgerEvent } from "../accounting/events.ts";
import { postCall } from "../accounting/postings.ts";
import { toMoney } from "../accounting/to-figures.ts";
import type { Database } from "../db/database.ts";
import { executeIndexed } from "../db/execute-prepared.ts";
import { selectHistory } from "../ledger/select-history.ts";
import { toInstant } from "../ledger/spans.ts";
import type { RatesOf } from "../prices/price-book.ts";

/** Works out these calls' figures from their threads, by the same code that fills the rollups. */
export async function accountCalls(db: Database, workspaceId: string, calls: readonly LedgerEvent[]) {
  const [rows = []] = await executeIndexed(db, selectHistory(db, workspaceId, calls));
  const history = rows.map(({ event }): LedgerEvent => event);
  const events = new Map([...history, ...calls].map((event) => [event.id, event]));
  const accounts = accountEvents([...events.values()]).calls;
  const byId = new Map(accounts.map((account) => [account.event.id, account]));
  return calls.flatMap(({ id }) => byId.get(id) ?? []);
}

export function toCall(account: CallAccount, ratesOf: RatesOf): Call {
  const { event, model, tokensSaved, misses } = account;
  const { id, agent, tool, keyId, mode, reason, tokensBefore, tokensAfter } = event;
  const { definitionUsd: _, ...money } = toMoney([{ model, counts: sumCounts(postCall(account)) }], ratesOf);
  return {
    id,
    at: toInstant(event.at),
    agent,
    tool,
    model,
    keyId,
    mode,
    reason,
    scorer: event.scorer ?? null,
    tokensBefore,
    tokensAfter,
    tokensSaved,
    shadowTokens: event.shadowTokens ?? null,
    latencyMs: event.latencyMs ?? null,
    misses: misses.length,
    ...money,
  };
}
