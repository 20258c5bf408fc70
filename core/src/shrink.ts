import { readDocument } from "./formats/read-document.ts";
import { readCall } from "./gate/call.ts";
import { describeOpaque } from "./gate/describe-opaque.ts";
import { isWorthCutting, MIN_OUTPUT_TOKENS, needsEveryRecord, reasonToPassWhole } from "./gate/gate.ts";
import { isSchema } from "./gate/is-schema.ts";
import { isExpandTool } from "./protocol/expand-tool.ts";
import {
  type KeptRange,
  MIN_BUDGET_TOKENS,
  type Reason,
  type ShrinkRequest,
  type View,
} from "./protocol/shrink.ts";
import { viewLimit } from "./protocol/view-limit.ts";
import { noteFor } from "./render/note.ts";
import { analyse } from "./score/analysis.ts";
import { discountSeen } from "./score/discount-seen.ts";
import type { EngineOptions } from "./score/models.ts";
import { readQuery } from "./score/query.ts";
import { rank } from "./score/rank.ts";
import { keptRanges } from "./select/kept-ranges.ts";
import { selectByChance } from "./select/select-by-chance.ts";
import { selectWithin } from "./select/select-within.ts";
import { countTokens } from "./tokens/count-tokens.ts";

export interface ShrinkInput
  extends Pick<
    ShrinkRequest,
    "output" | "tool" | "args" | "intent" | "budget" | "scorer" | "full" | "clientLimitTokens"
  > {
  /** What the view's note points to. Store the original under it before anyone sees a view that has a `ref`. */
  ref: string;
  /** Scales the size that Keepline chooses without a budget. @default 1 */
  room?: number;
  /** What earlier views of this output showed. The view then prefers the rest. */
  seen?: readonly KeptRange[];
}

/** Enough of binary data to show its kind. */
const OPAQUE_TOKENS = 400;

/** Decides what a model reads of a tool's result. The same input, models and weights give the same view. */
export async function shrink(input: ShrinkInput, options: EngineOptions = {}): Promise<View> {
  const { output, ref, tool, budget, intent = "", scorer = "balanced", room = 1 } = input;
  if (budget !== undefined && !(budget >= MIN_BUDGET_TOKENS)) {
    throw new RangeError(
      `budget must be at least ${MIN_BUDGET_TOKENS} tokens, to hold a marker and its reference.`,
    );
  }
  const tokensBefore = countTokens(output);
  const whole = (reason: Reason): View => {
    const kept = output === "" ? [] : [{ start: 0, end: output.length, score: 1 }];
    return {
      text: output,
      mode: "full",
      reason,
      scorer: "fast",
      tokensBefore,
      tokensAfter: tokensBefore,
      kept,
    };
  };

  if (input.full) return whole("marked_full");
  if (isExpandTool(tool)) return whole("already_shrunk");
  if (isSchema(output)) return whole("schema");
  if (budget !== undefined && tokensBefore <= budget) return whole("fits_budget");
  if (budget === undefined && tokensBefore < MIN_OUTPUT_TOKENS) return whole("small_saving");

  const call = readCall(input.args);
  const query = readQuery(intent, call.text);
  const document = readDocument(output, { intent, path: call.path });
  const exemption =
    budget === undefined && reasonToPassWhole(document, tokensBefore, tool, call, intent && query.focus);
  if (exemption) return whole(exemption);

  const analysis = analyse(document, query);
  const ranking = await rank(analysis, scorer, options);
  discountSeen(document, ranking.chances, input.seen ?? []);
  const opaque = describeOpaque(output);
  const cap = opaque ? Math.min(budget ?? OPAQUE_TOKENS, OPAQUE_TOKENS) : budget;
  const wishes = {
    note: noteFor(document, ref, cap, opaque),
    everyRecord: needsEveryRecord(document, intent && query.focus),
  };
  let choice =
    cap === undefined
      ? selectByChance(analysis, ranking.chances, tokensBefore, room, wishes)
      : selectWithin(analysis, ranking.chances, cap, wishes);
  const limit = viewLimit(input);
  if (choice.tokens > limit && tokensBefore > limit)
    choice = selectWithin(analysis, ranking.chances, limit, wishes);
  else if (cap === undefined && !isWorthCutting(tokensBefore, choice.tokens))
    return { ...whole(wishes.everyRecord ? "needs_all" : "small_saving"), scorer: ranking.scorer };

  const isCut = choice.kept.includes(0);
  return {
    text: choice.text,
    mode: isCut ? "trimmed" : "shaped",
    reason: isCut ? "cut" : "cleaned",
    ref,
    scorer: ranking.scorer,
    tokensBefore,
    tokensAfter: choice.tokens,
    kept: keptRanges(document, choice.kept, ranking.chances),
  };
}
