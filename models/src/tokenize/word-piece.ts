import type { Tokenizer } from "./tokenizer.ts";

const [UNKNOWN, START, SEPARATOR] = [100, 101, 102];
const MAX_WORD_LENGTH = 100;
const MAX_PIECE_LENGTH = 18;

const ALONE = String.raw`\p{P}!-/:-@\[-\x60{-~\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff`;
/** Punctuation and Chinese characters are each a word. */
const WORD = new RegExp(`[^\\s${ALONE}]+|[${ALONE}]`, "gu");
const NOT_PLAIN = /[^ -~\t\n\r]/;
const DROPPED = /(?![\t\n\r])[\p{Cc}\p{Cf}\p{Co}\p{Cs}\p{Mn}\ufffd]/gu;

/** BERT's uncased tokenizer: each word is split greedily into the longest pieces known. */
export function wordPiece(ids: ReadonlyMap<string, number>): Tokenizer {
  const continuations = new Map<string, number>();
  for (const [piece, id] of ids) if (piece.startsWith("##")) continuations.set(piece.slice(2), id);

  function split(word: string): number[] {
    if (word.length > MAX_WORD_LENGTH) return [UNKNOWN];
    const pieces: number[] = [];
    for (let start = 0; start < word.length; ) {
      const known = start === 0 ? ids : continuations;
      let end = Math.min(word.length, start + MAX_PIECE_LENGTH);
      let id = known.get(word.slice(start, end));
      while (id === undefined && --end > start) id = known.get(word.slice(start, end));
      if (id === undefined) return [UNKNOWN];
      pieces.push(id);
      start = end;
    }
    return pieces;
  }

  return {
    encode(text, maxTokens) {
      const lower = text.toLowerCase();
      const plain = NOT_PLAIN.test(lower) ? lower.normalize("NFD").replace(DROPPED, "") : lower;
      const tokens: number[] = [];
      for (const word of plain.match(WORD) ?? []) {
        if (tokens.push(...split(word)) >= maxTokens) break;
      }
      return tokens.slice(0, maxTokens);
    },
    pair(query, passage) {
      const tokens = new Int32Array([START, ...query, SEPARATOR, ...passage, SEPARATOR]);
      return { tokens, segments: new Int32Array(tokens.length).fill(1, query.length + 2) };
    },
  };
}
