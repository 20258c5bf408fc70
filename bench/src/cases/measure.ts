import { decode, encode } from "gpt-tokenizer/encoding/o200k_base";

// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal codes start with ESC
const ANSI_CODE = /\x1b\[[0-?]*[ -/]*[@-~]/g;

/** A text's letters and digits, so that escaping, colour, case and spacing do not decide whether evidence stands. */
export function plainForm(text: string): string {
  const words = text
    .replace(/\\u([0-9a-f]{4})/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(ANSI_CODE, "")
    .replace(/\\[nrt]/g, " ")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ");
  return ` ${words.trim()} `;
}

export function tokenize(text: string): number[] {
  return encode(text, { disallowedSpecial: new Set() });
}

export function cutAtBudget(view: string, budget: number): string {
  const tokens = tokenize(view);
  return tokens.length <= budget ? view : decode(tokens.slice(0, budget));
}

/** Whether all the evidence stands in a view. A view over the budget is cut there first. */
export function isKept(view: string, evidence: readonly string[], budget?: number): boolean {
  const plain = plainForm(budget === undefined ? view : cutAtBudget(view, budget));
  return evidence.every((text) => plain.includes(plainForm(text)));
}
