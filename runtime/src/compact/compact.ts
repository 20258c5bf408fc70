import { checkCount } from "../check-count.ts";
import { type FormatSource, findFormat } from "../history/find-format.ts";
import { keepText, openTextStore, type TextStore } from "../history/keep-text.ts";
import type { AskModel } from "../layers/ask-model.ts";
import { writeSource } from "../layers/layer.ts";
import { askForSummary } from "./ask-for-summary.ts";
import { applyCheckpoint, type Checkpoint, hashPrefix, messageOf, UNCOMPACTED } from "./checkpoint.ts";
import { digest } from "./digest.ts";
import { totalTokens } from "./message-tokens.ts";
import { planCut } from "./plan-cut.ts";
import { readTurns } from "./read-turns.ts";
import { writeSummaryMessage } from "./summary-message.ts";

export interface CompactOptions {
  /** Messages of up to this many o200k_base tokens stay as they are. */
  budget: number;
  /**
   * The most that a compaction may leave. The gap to `budget` keeps the next turns from starting another.
   * Default: three quarters of `budget`.
   */
  targetTokens?: number;
  /** Writes the summary. Without it, the summary is made of the turns' own sentences and a list of the calls. */
  summarize?: AskModel;
  /**
   * The latest messages, which stay with the rest of their turns. Fewer stay only where these exceed the target.
   * @default 8
   */
  keepRecentMessages?: number;
  /**
   * The most that `summarize` is sent, its instructions included.
   * @default 16000
   */
  maxInputTokens?: number;
  /** @default 1024 */
  maxSummaryTokens?: number;
  /** Keeps the replaced turns for `expand`. Without it, the summary offers no reference. */
  store?: TextStore;
  /** The scope that `expand` will be called with. */
  scope?: string;
  /** The last result's, when you pass the original history again in place of the compacted one. */
  checkpoint?: Checkpoint;
  /** Default: found from the messages. */
  format?: FormatSource;
}

export interface Compacted<Message> {
  messages: Message[];
  /** Only `compacted` changes anything. */
  status: "fits" | "compacted" | "cannot_fit" | "summary_failed" | "store_failed";
  tokensBefore: number;
  tokensAfter: number;
  /** Opens the turns that this call replaced. */
  ref?: string;
  /** The one in force, new or not. */
  checkpoint?: Checkpoint;
  /** What the model or the store failed with. */
  error?: unknown;
}

const TARGET_SHARE = 0.75;
const LEAST_INPUT_TOKENS = 300;

/**
 * Replaces the older turns of a history that is over its budget with one summary. The input is not changed.
 *
 * @example ({ messages } = await compact(messages, { budget: 100_000, store: "file:///var/lib/keepline" }));
 */
export async function compact<Message>(
  messages: readonly Message[],
  options: CompactOptions,
): Promise<Compacted<Message>> {
  const { budget, maxInputTokens, ...limits } = readLimits(options);
  const format = findFormat(messages, options.format);
  const store = options.store && openTextStore(options.store);

  const given = options.checkpoint;
  const from = given && given.hash === (await hashPrefix(messages, given.cut)) ? given : undefined;
  const current = applyCheckpoint(format, messages, from ?? UNCOMPACTED);
  const tokensBefore = totalTokens(current);
  const unchanged = { messages: current, tokensBefore, tokensAfter: tokensBefore, checkpoint: from };
  if (tokensBefore <= budget) return { ...unchanged, status: "fits" };

  const plan = planCut(format, messages, from ?? UNCOMPACTED, limits);
  if (!plan) return { ...unchanged, status: "cannot_fit" };
  const turns = readTurns(
    format,
    plan.older.map((entry) => messageOf(messages, entry)),
  );

  let body: string;
  if (options.summarize) {
    try {
      body = await askForSummary(options.summarize, turns, plan.task, {
        maxInputTokens,
        maxTokens: plan.summaryTokens,
      });
    } catch (error) {
      return { ...unchanged, status: "summary_failed", error };
    }
  } else {
    // Calls are in the list of steps, and the instructions that stay need no second copy.
    const lines = turns.lines.filter(({ role, content }) => role !== "call" && !plan.keptWhole.has(content));
    body = await digest({ ...turns, lines }, plan.task, plan.summaryTokens);
  }

  let ref: string | undefined;
  try {
    if (store) ref = await keepText(store, { text: writeSource(turns.lines) }, options.scope);
  } catch (error) {
    return { ...unchanged, status: "store_failed", error };
  }

  const summary = writeSummaryMessage({ body, refs: [...(ref ? [ref] : []), ...turns.earlier.refs] });
  const { cut } = plan;
  const checkpoint = {
    head: [...plan.kept, summary],
    cut,
    length: messages.length,
    hash: await hashPrefix(messages, cut),
  };
  const compacted = applyCheckpoint(format, messages, checkpoint);
  return {
    messages: compacted,
    status: "compacted",
    tokensBefore,
    tokensAfter: totalTokens(compacted),
    ref,
    checkpoint,
  };
}

function readLimits(options: CompactOptions) {
  const { budget, keepRecentMessages = 8, maxInputTokens = 16_000, maxSummaryTokens = 1024 } = options ?? {};
  for (const [name, value] of Object.entries({ budget, keepRecentMessages, maxSummaryTokens }))
    checkCount(name, value);
  checkCount("maxInputTokens", maxInputTokens, LEAST_INPUT_TOKENS);
  const { targetTokens = Math.ceil(budget * TARGET_SHARE) } = options;
  checkCount("targetTokens", targetTokens);
  if (targetTokens > budget) throw new RangeError("`targetTokens` must not be above `budget`.");
  return { budget, targetTokens, keepRecentMessages, maxInputTokens, maxSummaryTokens };
}
