import type { Level } from "@keepline/core/contracts";
import { DAY_MS } from "../ledger/spans.ts";
import type { budgetChanges, budgetLevels } from "./tables.ts";

export type BudgetLevel = typeof budgetLevels.$inferSelect;

export interface Verdict {
  next: BudgetLevel;
  change?: typeof budgetChanges.$inferSelect;
}

export const NO_BALANCE = { trims: 0, misses: 0, savedTokens: 0, lostTokens: 0 };

/** A miss is paid for at once and a trim pays off over later requests, so a few calls prove nothing. */
const MIN_TRIMS = 10;
const MIN_MISSES = 3;

/** The balance then starts afresh, so that old gains cannot hide new losses. */
const RECENT_TRIMS = 50;

const RETRY_AFTER_MS = DAY_MS;

/** Loosens a tool by one level where its recent trims lost more than they saved. */
export function judge(state: BudgetLevel, at: number): Verdict {
  const { level, trims, misses, savedTokens, lostTokens } = state;
  if (level === "whole" || trims < MIN_TRIMS || misses < MIN_MISSES || lostTokens <= savedTokens) {
    return { next: trims >= RECENT_TRIMS ? { ...state, ...NO_BALANCE } : state };
  }
  const [lost, saved] = [lostTokens, savedTokens].map((tokens) => Math.round(tokens).toLocaleString("en"));
  const reason = `${misses} misses cost as much as ${lost} input tokens, and the last ${trims} trims saved ${saved}.`;
  return move(state, level === "normal" ? "roomy" : "whole", at, reason);
}

/** Tightens a tool by one level, to see whether trimming pays again. */
export function retry(state: BudgetLevel, at: number): Verdict {
  return state.level === "whole"
    ? move(state, "roomy", at, "It passed whole for a day, so trimming gets another try.")
    : move(state, "normal", at, "It had more room for a day without a loss.");
}

function move(state: BudgetLevel, to: Level, at: number, reason: string): Verdict {
  const { level: from, since: _since, retryAt: _retryAt, ...evidence } = state;
  return {
    next: {
      ...state,
      ...NO_BALANCE,
      level: to,
      since: at,
      retryAt: to === "normal" ? null : at + RETRY_AFTER_MS,
    },
    change: { ...evidence, at, from, to, reason },
  };
}
