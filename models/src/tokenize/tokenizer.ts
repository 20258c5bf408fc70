import { setImmediate } from "node:timers/promises";
import { unigram } from "./unigram.ts";
import type { Vocabulary } from "./vocabulary.ts";
import { wordPiece } from "./word-piece.ts";

export interface Tokenizer {
  /** The text's first tokens. Text that spells a special token, such as `[SEP]`, stays text. */
  encode(text: string, maxTokens: number): number[];
  /** Frames a query and a passage with the model's special tokens. */
  pair(query: number[], passage: number[]): { tokens: Int32Array; segments: Int32Array };
}

const PIECES_PER_TURN = 20_000;

/**
 * The general tokenizer of @huggingface/tokenizers, which the tests compare these with, takes three times as long,
 * and blocks for a second and needs 300 MB to load the multilingual vocabulary.
 */
export async function createTokenizer(vocabulary: Vocabulary): Promise<Tokenizer> {
  const ids = new Map<string, number>();
  for (const piece of vocabulary.pieces) {
    ids.set(piece, ids.size);
    if (ids.size % PIECES_PER_TURN === 0) await setImmediate();
  }
  return vocabulary.type === "WordPiece" ? wordPiece(ids) : unigram(ids, vocabulary.logProbabilities);
}
