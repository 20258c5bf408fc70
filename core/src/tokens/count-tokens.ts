import { clearMergeCache, countTokens as count, encode } from "gpt-tokenizer/encoding/o200k_base";
import { wholeCharacter } from "../text/ranges.ts";

const PLAIN_TEXT = { disallowedSpecial: new Set<string>() };
/** The tokenizer's time grows faster than the length of an unbroken run, so a longer one is counted in parts. */
const MAX_RUN_CHARS = 8192;

const OTHER = 0;
const LETTER = 1;
const DIGIT = 2;
/** An apostrophe or a character beyond ASCII, which may continue a word. */
const JOINER = 3;
const KINDS = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  return /[a-z]/i.test(character)
    ? LETTER
    : /\d/.test(character)
      ? DIGIT
      : character === "'"
        ? JOINER
        : OTHER;
});
const WIDE_SPACE = /\s/;

/** Counts of recent runs, each slot a hash and a count. A random seed keeps anyone from crafting a collision. */
const SLOTS = 1 << 18;
const memo = new Int32Array(SLOTS * 2);
const SEED = (Math.random() * 2 ** 31) | 0;
/** The tokenizer's own cache holds slices that keep whole outputs alive, so it is emptied now and then. */
const CACHE_LIFETIME_CHARS = 32_000_000;
let charsSinceClear = 0;

/**
 * The number of o200k_base tokens in a text. It cuts the text into runs where the tokenizer always starts
 * a new piece, and asks the tokenizer only about runs that it has not met lately: several times faster.
 */
export function countTokens(text: string): number {
  let tokens = 0;
  let start = 0;
  let slot = SEED;
  let check = ~SEED;
  let previous = OTHER;
  for (let at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : 0;
    const kind = code < 128 ? KINDS[code]! : JOINER;
    const endsRun =
      (kind !== previous &&
        (previous === JOINER
          ? code === 32 && !WIDE_SPACE.test(text[at - 1]!)
          : previous !== OTHER && kind !== JOINER)) ||
      (at === text.length && at > start) ||
      (at - start >= MAX_RUN_CHARS && wholeCharacter(text, at) === at);
    if (endsRun) {
      const index = ((slot ^ (slot >>> 14)) & (SLOTS - 1)) * 2;
      if (memo[index] !== check || memo[index + 1] === 0) {
        memo[index] = check;
        memo[index + 1] = count(text.slice(start, at), PLAIN_TEXT);
      }
      tokens += memo[index + 1]!;
      start = at;
      slot = SEED;
      check = ~SEED;
    }
    // Any three ASCII digits are one token, so numbers of one length share a count.
    const value = kind === DIGIT ? 48 : code;
    slot = Math.imul(slot ^ value, 0x9e3779b1) ^ (slot >>> 17);
    check = Math.imul(check ^ value, 0x85ebca6b) ^ (check >>> 13);
    previous = kind;
  }
  charsSinceClear += text.length;
  if (charsSinceClear > CACHE_LIFETIME_CHARS) {
    clearMergeCache();
    charsSinceClear = 0;
  }
  return tokens;
}

/** From 0 for "the" to 1 for a rare word, in any language: the vocabulary lists tokens by frequency. */
export function wordRarity(word: string): number {
  const tokens = encode(` ${word}`, PLAIN_TEXT);
  return tokens.length > 1 ? 1 : Math.min(1, Math.max(0.02, Math.log(tokens[0]! / 350) / Math.log(40)));
}
