import type { Tokenizer } from "./tokenizer.ts";

const [START, END, UNKNOWN] = [0, 2, 3];
/** Below that of any piece. */
const UNKNOWN_LOG_PROBABILITY = -30;
const WORD_START = "\u2581";
const WORD = /[^\s\u200b-\u200f\u2581\ufffd]+/g;
const CONTROL = /(?!\s)\p{Cc}/gu;

/** XLM-RoBERTa's tokenizer: each word is split into the pieces that are likeliest together. */
export function unigram(ids: ReadonlyMap<string, number>, logProbabilities: readonly number[]): Tokenizer {
  // The longest piece for each hash of two characters, which spares most look-ups.
  const longest = new Uint8Array(0x10000).fill(1);
  const pairAt = (text: string, at: number) => (text.charCodeAt(at) * 251 + text.charCodeAt(at + 1)) & 0xffff;
  for (const piece of ids.keys())
    longest[pairAt(piece, 0)] = Math.max(longest[pairAt(piece, 0)] ?? 0, piece.length);

  function split(word: string): number[] {
    // For each prefix of the word, its best split: the last piece, where that starts, and the total.
    const best = [{ id: UNKNOWN, start: 0, total: 0 }];
    for (let start = 0; start < word.length; start++) {
      const last = Math.min(word.length, start + (longest[pairAt(word, start)] ?? 1));
      for (let end = start + 1; end <= last; end++) {
        const id = Math.max(UNKNOWN, ids.get(word.slice(start, end)) ?? UNKNOWN);
        if (id === UNKNOWN && end > start + 1) continue;
        const total =
          (best[start]?.total ?? 0) +
          (id === UNKNOWN ? UNKNOWN_LOG_PROBABILITY : (logProbabilities[id] ?? 0));
        if (total > (best[end]?.total ?? Number.NEGATIVE_INFINITY)) best[end] = { id, start, total };
      }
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
