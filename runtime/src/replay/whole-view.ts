import type { Reason, View } from "@keepline/core/protocol";

const utf8 = new TextEncoder();

/** For those who do not load the tokenizer. Counting bytes keeps it fair to scripts without spaces. */
export function estimateTokens(text: string): number {
  return Math.ceil(utf8.encode(text).length / 4);
}

/** An output that passes without having been read by the engine. */
export function wholeView(output: string, reason: Reason, tokens = estimateTokens(output)): View {
  return {
    text: output,
    mode: "full",
    reason,
    scorer: "fast",
    tokensBefore: tokens,
    tokensAfter: tokens,
    kept: output ? [{ start: 0, end: output.length, score: 1 }] : [],
  };
}
