import { countTokens as count } from "gpt-tokenizer/encoding/o200k_base";

const PLAIN_TEXT = { disallowedSpecial: new Set<string>() };

/** The number of o200k_base tokens in a text. */
export function countTokens(text: string): number {
  return count(text, PLAIN_TEXT);
}
