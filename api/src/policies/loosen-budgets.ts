import type { Rates } from "@keepline/core/contracts";
import { and, eq, sql } from "drizzle-orm";
import type { AccountChange } from "../accounting/account-change.ts";
import type { Account, CallAccount } from "../accounting/account-thread.ts";
import type { LedgerEvent } from "../accounting/events.ts";
import { postCall } from "../accounting/postings.ts";
import { weigh } from "../accounting/weigh.ts";
import type { Transaction } from "../db/database.ts";
import { type BudgetLevel, judge, NO_BALANCE, pairKey } from "./next-level.ts";
import { saveVerdicts } from "./save-verdicts.ts";
import { budgetLevels } from "./tables.ts";

/** The usual ratios between a model's prices. They let a tool be judged whether its model is known or not. */
const USUAL_RATES: Rates = { input: 1, cacheWrite: 1.25, cacheRead: 0.1, output: 5 };

/** Adds what a fold changed to each tool's balance, and loosens the tools that now lose. */
export async function loosenBudgets(
  tx: Transaction,
  workspaceId: string,
  fresh: readonly LedgerEvent[],
  change: AccountChange,
): Promise<void> {
  const [before, after] = [trimsOf(change.before), trimsOf(change.after)];
  const states = await readStates(tx, workspaceId, [...before, ...after]);
  for (const call of before) book(states.get(pairKey(call.event)), call, -1);
  for (const call of after) book(states.get(pairKey(call.event)), call, 1);
  // Late events date a change by their own time, but never before the one that it follows.
  const latest = fresh.reduce((time, { at }) => Math.max(time, at + 1), 0);
  await saveVerdicts(
    tx,
    [...states.values()].map((state) => judge(state, Math.max(latest, state.since))),
  );
}

/** Only the server's own choice of size can be loosened. */
function trimsOf({ calls }: Account): CallAccount[] {
  return calls.filter(
    ({ event }) => event.reason === "cut" && event.chargedTokens !== undefined && !event.capped,
  );
}

async function readStates(tx: Transaction, workspaceId: string, calls: readonly CallAccount[]) {
  const states = new Map<string, BudgetLevel>();
  if (calls.length === 0) return states;
  for (const { event } of new Map(calls.map((call) => [pairKey(call.event), call])).values()) {
    const { agent, tool } = event;
    states.set(pairKey(event), {
      workspaceId,
      agent,
      tool,
      level: "normal",
      since: 0,
      retryAt: null,
      judgedAt: 0,
      ...NO_BALANCE,
    });
  }
  const column = (name: "agent" | "tool") => sql.param([...states.values()].map((state) => state[name]));
  const isWanted = sql`(agent, tool) in (select * from unnest(${column("agent")}::text[], ${column("tool")}::text[]))`;
  const stored = await tx
    .select()
    .from(budgetLevels)
    .where(and(eq(budgetLevels.workspaceId, workspaceId), isWanted));
  for (const state of stored) states.set(pairKey(state), state);
  return states;
}

function book(state: BudgetLevel | undefined, call: CallAccount, sign: number): void {
  // A view from before the last change says nothing about the present level.
  if (!state || call.event.at < state.since) return;
  state.trims += sign;
  state.misses += sign * call.misses.length;
  for (const { counts } of postCall(call)) {
    const { saved, missed } = weigh(counts, USUAL_RATES);
    state.savedTokens += sign * saved;
    state.lostTokens += sign * missed;
  }
}
