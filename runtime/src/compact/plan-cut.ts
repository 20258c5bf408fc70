import { groupMessages, type HistoryFormat, userRequest } from "../messages/index.ts";
import type { Checkpoint, Entry } from "./checkpoint.ts";
import { keepInstructions, readInstruction } from "./keep-instructions.ts";
import { totalTokens } from "./message-tokens.ts";

export interface PlanLimits {
  targetTokens: number;
  keepRecentMessages: number;
  maxSummaryTokens: number;
}

export interface Plan {
  /** The index of the first recent message. */
  cut: number;
  /** All before it, with what an earlier compaction left. */
  older: Entry[];
  /** The instructions among those that stay. */
  kept: Entry[];
  /** The texts of the instructions that stay whole. */
  keptWhole: Set<string>;
  /** The user's latest request. */
  task: string;
  summaryTokens: number;
}

/** The summary's opening note, references and frame. */
const NOTE_TOKENS = 150;
/** A small target gives the summary at least this share, rather than all of `maxSummaryTokens`. */
const SUMMARY_SHARE = 0.25;

/**
 * Finds the cut that keeps the most recent messages and reaches the target, always between whole groups.
 * There is none where the instructions and the last group alone are too large.
 */
export function planCut(
  format: HistoryFormat,
  messages: readonly unknown[],
  from: Checkpoint,
  { targetTokens, keepRecentMessages, maxSummaryTokens }: PlanLimits,
): Plan | undefined {
  const entries = [...from.head, ...Array.from(messages.keys()).slice(from.cut)];
  const instructions = entries.map((entry) => readInstruction(format, messages, entry));
  const task = instructions.flat().findLast(({ isSystem, text }) => !isSystem && userRequest(text) !== "");
  const room = targetTokens - NOTE_TOKENS;
  const leastSummary = Math.min(maxSummaryTokens, Math.ceil(targetTokens * SUMMARY_SHARE));

  const cuts = groupMessages(format, messages.slice(from.cut)).map(({ start }) => from.cut + start);
  const wanted = cuts.findLastIndex((cut) => messages.length - cut >= keepRecentMessages);
  const later = cuts.slice(Math.max(wanted, 1));
  const sizes = later.map((cut, index) =>
    totalTokens(format.dropThinking(messages.slice(cut, later[index + 1]))),
  );
  let recentTokens = sizes.reduce((sum, size) => sum + size, 0);

  for (const [index, cut] of later.entries()) {
    const left = room - recentTokens;
    recentTokens -= sizes[index] ?? 0;
    if (left < leastSummary) continue;
    const count = from.head.length + cut - from.cut;
    const kept = keepInstructions(instructions.slice(0, count).flat(), task, left - leastSummary);
    if (kept.tokens > left - leastSummary) continue;
    return {
      cut,
      older: entries.slice(0, count),
      kept: kept.entries,
      keptWhole: kept.whole,
      task: userRequest(task?.text ?? ""),
      summaryTokens: Math.min(maxSummaryTokens, left - kept.tokens),
    };
  }
  return undefined;
}
