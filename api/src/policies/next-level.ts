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

export const pairKey = ({ agent, tool }: { agent: string; tool: string }) => `${agent}\0${tool}`;

/** Loosens a tool by one level where its recent trims lost more than they saved. */
export function judge(state: BudgetLevel, at: number): Verdict {
  const { level, trims, misses, savedTokens, lostTokens } = state;
  if (level === "whole" || trims < MIN_TRIMS || misses < MIN_MISSES || lostTokens <= savedTokens) {
    return { next: { ...state, ...(trims >= RECENT_TRIMS && NO_BALANCE), judgedAt: at } };
  }
  const [lost, saved] = [lostTokens, savedTokens].map((tokens) => Math.round(tokens).toLocaleString("en"));
  const reason = `${misses} misses cost as much as ${lost} input tokens, and the last ${trims} trims saved ${saved}.`;
  return move(state, level === "normal" ? "roomy" : "whole", at, reason);
}

/** Tightens a tool by one level. A whole one can prove nothing, but one with more room must have shown that it pays. */
export function retry(state: BudgetLevel, at: number): Verdict {
  const { level, trims, savedTokens, lostTokens } = state;
  if (level === "whole")
    return move(state, "roomy", at, "It passed whole for a day, so trimming gets another try.");
  if (trims < MIN_TRIMS || lostTokens > savedTokens)
    return { next: { ...state, retryAt: at + RETRY_AFTER_MS } };
  return move(
    state,
    "normal",
    at,
    `With more room, the last ${trims} trims saved more than their misses cost.`,
  );
}

function move(state: BudgetLevel, to: Level, at: number, reason: string): Verdict {
  const { level: from, since: _since, retryAt: _retryAt, judgedAt: _judgedAt, ...evidence } = state;
  return {
    next: {
      ...state,
      ...NO_BALANCE,
      level: to,
      since: at,
      judgedAt: at,
      retryAt: to === "normal" ? null : at + RETRY_AFTER_MS,
    },
    change: { ...evidence, at, from, to, reason },
  };
}
