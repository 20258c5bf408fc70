import { isSourcePath } from "../formats/detect.ts";
import type { Document } from "../formats/document.ts";
import type { Reason } from "../protocol/shrink.ts";
import type { Call } from "./call.ts";
import { isInstructions } from "./is-instructions.ts";

/** An `expand` costs a model request, so a cut must save this much to be worth the risk of one. */
const MIN_SAVING = { tokens: 400, share: 0.15 };
/** No smaller output can save that much beside the smallest view that Keepline chooses. */
export const MIN_OUTPUT_TOKENS = 900;
/** An agent reads a file of this size to edit it. Line numbers come on top. */
const SOURCE_FILE_TOKENS = 4000;
const MARKUP_PATH = /^(?!https?:).*\.(?:html?|xml|ya?ml|toml|ini)$/i;
const GUTTER_TOKENS_PER_LINE = 3;

const EVERY_RECORD =
  /\b(?:all|each|every)\b(?! (?:at once|right|set|good|done|time)\b)(?<!\b(?:at|after|above|of) all)|\bcomplete list\b|\bfull list\b/i;
const WHOLE_TEXT =
  /\b(?:copy|export|transcribe|translate|proofread|reproduce|migrate) (?:\w+ ){0,3}?(?:all|every\w*|each|whole|entire|it|them|this|these)\b|\bverbatim\b|\bword for word\b|^copy\b/i;

/** A review of a change can find a fault in any line of it. */
const REVIEW = /\b(?:review|audit|proofread)\b/i;

/** Why an output passes whole when no budget says otherwise. */
export function reasonToPassWhole(
  document: Document,
  tokens: number,
  tool: string | undefined,
  call: Call,
  focus: string,
): Reason | undefined {
  const isNumbered = document.firstLine !== 1 || /^\s*1[\t→:|]/.test(document.text);
  const contentTokens = tokens - (isNumbered ? document.units.length * GUTTER_TOKENS_PER_LINE : 0);
  const isSource = document.format === "code" || isSourcePath(call.path) || MARKUP_PATH.test(call.path ?? "");
  if (isSource && contentTokens <= SOURCE_FILE_TOKENS) return "source_file";
  if (call.asksForRange && (document.format === "code" || (isNumbered && call.path))) return "source_file";
  if (isInstructions(document, tool, call.path)) return "instructions";
  if (document.format === "diff" && REVIEW.test(focus)) return "needs_all";
  if (WHOLE_TEXT.test(focus) || (EVERY_RECORD.test(focus) && hasOnlyWholeRecords(document)))
    return "needs_all";
  return undefined;
}

/** Rows and search hits have no fields to cut, and a record with no id or name has none that could stand for it. */
function hasOnlyWholeRecords({ format, units }: Document): boolean {
  if (format === "table" || format === "search") return true;
  return format === "json" && !units.some(({ role }) => role === "id" || role === "name" || role === "row");
}

export function needsEveryRecord({ format }: Document, focus: string): boolean {
  return (format === "json" || format === "outline") && (EVERY_RECORD.test(focus) || WHOLE_TEXT.test(focus));
}

export function isWorthCutting(tokensBefore: number, tokensAfter: number): boolean {
  return tokensBefore - tokensAfter >= Math.max(MIN_SAVING.tokens, tokensBefore * MIN_SAVING.share);
}
