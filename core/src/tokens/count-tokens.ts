import { clearMergeCache, countTokens as count, encode } from "gpt-tokenizer/encoding/o200k_base";
import { wholeCharacter } from "../text/ranges.ts";

const PLAIN_TEXT = { disallowedSpecial: new Set<string>() };
const BLOCK_CHARS = 8192;
/** Places where o200k_base always starts a new piece, so that counting in blocks changes nothing. */
const PIECE_BOUNDARY = /[\p{L}\p{N}](?=[^\p{L}\p{N}\p{M}'])|\d(?=[a-z])|[^\s](?= )|\n(?=[^\s/])/u;
/** The tokenizer's cache keys are slices that keep whole outputs alive, so it is emptied now and then. */
const CACHE_LIFETIME_CHARS = 32_000_000;
let charsSinceClear = 0;

/**
 * The number of o200k_base tokens in a text. An unbroken run of more than 8,192 characters is counted in
 * blocks, which keeps the time linear and can add a token a block.
 */
export function countTokens(text: string): number {
  let tokens = 0;
  for (let start = 0; start < text.length; ) {
    const end = blockEnd(text, start + BLOCK_CHARS);
    tokens += count(text.slice(start, end), PLAIN_TEXT);
    start = end;
  }
  charsSinceClear += text.length;
  if (charsSinceClear > CACHE_LIFETIME_CHARS) {
    clearMergeCache();
    charsSinceClear = 0;
  }
  return tokens;
}

function blockEnd(text: string, earliest: number): number {
  if (earliest + BLOCK_CHARS >= text.length) return text.length;
  const from = wholeCharacter(text, earliest);
  const boundary = PIECE_BOUNDARY.exec(text.slice(from, wholeCharacter(text, from + BLOCK_CHARS)));
  return boundary ? from + boundary.index + boundary[0].length : from;
}

/** From 0 for "the" to 1 for a rare word, in any language: the vocabulary lists tokens by frequency. */
export function wordRarity(word: string): number {
  const [token = 0, ...more] = encode(` ${word}`, PLAIN_TEXT);
  return more.length > 0 ? 1 : Math.min(1, Math.max(0.02, Math.log(token / 350) / Math.log(40)));
}
