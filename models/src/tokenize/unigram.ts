import type { Tokenizer } from "./tokenizer.ts";

const [START, END, UNKNOWN] = [0, 2, 3];
const MAX_PIECE_LENGTH = 16;
/** Below that of any piece. */
const UNKNOWN_LOG_PROBABILITY = -30;
const WORD_START = "\u2581";
const WORD = /[^\s\u200b-\u200f\u2581\ufffd]+/g;
const CONTROL = /(?!\s)\p{Cc}/gu;

/** XLM-RoBERTa's tokenizer: each word is split into the pieces that are likeliest together. */
export function unigram(ids: ReadonlyMap<string, number>, logProbabilities: readonly number[]): Tokenizer {
  function split(word: string): number[] {
    // For each prefix of the word, its best split: the last piece, where that starts, and the total.
    const best = [{ id: UNKNOWN, start: 0, total: 0 }];
    for (let end = 1; end <= word.length; end++) {
      let last = {
        id: UNKNOWN,
        start: end - 1,
        total: (best[end - 1]?.total ?? 0) + UNKNOWN_LOG_PROBABILITY,
      };
      for (let start = Math.max(0, end - MAX_PIECE_LENGTH); start < end; start++) {
        const id = ids.get(word.slice(start, end));
        if (id === undefined || id <= UNKNOWN) continue;
        const total = (best[start]?.total ?? 0) + (logProbabilities[id] ?? 0);
        if (total > last.total) last = { id, start, total };
      }
      best.push(last);
    }
    const pieces: number[] = [];
    for (let piece = best.at(-1); piece && piece !== best[0]; piece = best[piece.start]) {
      if (piece.id !== UNKNOWN || pieces.at(-1) !== UNKNOWN) pieces.push(piece.id);
    }
    return pieces.reverse();
  }

  return {
    encode(text, maxTokens) {
      const tokens: number[] = [];
      for (const word of text.replace(CONTROL, "").normalize("NFKC").match(WORD) ?? []) {
        if (tokens.push(...split(WORD_START + word)) >= maxTokens) break;
      }
      return tokens.slice(0, maxTokens);
    },
    pair(query, passage) {
      const tokens = new Int32Array([START, ...query, END, END, ...passage, END]);
      return { tokens, segments: new Int32Array(tokens.length) };
    },
  };
}
