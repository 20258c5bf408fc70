import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { expand, shrink } from "../index.ts";
import type { ExpandQuery, ShrinkRequest, View } from "../protocol/index.ts";

export const REF = "kl_123456789012345678901";

export async function ask(original: string, query: ExpandQuery): Promise<string> {
  return (await expand(original, { ref: REF, ...query })).text;
}

export async function allPages(original: string, query: ExpandQuery = {}): Promise<string[]> {
  const pages: string[] = [];
  for (let page: number | undefined = 1; page !== undefined; ) {
    const { text, nextPage } = await expand(original, { ref: REF, ...query, page });
    pages.push(text);
    page = nextPage;
  }
  return pages;
}

/** Shrinks with the scorer that needs no model. */
export function view(output: string, request: Omit<ShrinkRequest, "output"> = {}): Promise<View> {
  return shrink({ output, ref: REF, scorer: "fast", ...request });
}

/** By the tokenizer itself, not by the engine's own counter. */
export function realTokens(text: string): number {
  return countTokens(text, { disallowedSpecial: new Set() });
}
