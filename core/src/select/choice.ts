import type { Analysis } from "../score/analysis.ts";
import { countTokens } from "../tokens/count-tokens.ts";
import type { Picker } from "./picker.ts";

export interface Choice {
  text: string;
  tokens: number;
  kept: Uint8Array;
}

export interface Wishes {
  note: string;
  /** Keep the fields that identify each record before any others. */
  everyRecord?: boolean;
}

export function render(
  { kept, order, chances }: Picker,
  { document }: Analysis,
  budgetTokens: number,
  { note }: Wishes,
): Choice {
  const text = document.render({ kept, order, chances, budgetTokens, note });
  return { text, tokens: countTokens(text), kept };
}
