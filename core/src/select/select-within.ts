import type { Analysis } from "../score/analysis.ts";
import { type Choice, render, type Wishes } from "./choice.ts";
import { completeSections, identifiesRecord, keepAll, keepEssentials, keepImports } from "./keep-by-rule.ts";
import { Picker } from "./picker.ts";

/** Shares of a budget that may go to the names of all records, and to imports. */
const RECORDS_SHARE = 0.9;
const IMPORTS_SHARE = 0.06;
/** A smaller budget is better spent on the relevant function than on imports. */
const MIN_IMPORTS_BUDGET = 1500;
const NOTE_TOKENS = 26;

/** The best view within a hard budget, by exact count. */
export function selectWithin(
  analysis: Analysis,
  chances: Float32Array,
  budget: number,
  wishes: Wishes,
): Choice {
  const picker = new Picker(analysis.document, analysis.index.tokens, chances);
  const room = budget - NOTE_TOKENS;
  keepEssentials(picker, analysis, room);
  if (wishes.everyRecord) keepAll(picker, analysis, identifiesRecord(), room * RECORDS_SHARE);
  picker.fill(room * 0.25);
  if (analysis.document.isSource) completeSections(picker, analysis, chances, room * 0.9);
  if (budget >= MIN_IMPORTS_BUDGET) keepImports(picker, analysis, room * IMPORTS_SHARE);
  picker.fill(room * 0.85);

  // Costs so far were estimates. Counting the view says how far off they are, and what is left.
  let view = render(picker, analysis, budget, wishes);
  const limitFor = ({ tokens }: Choice) =>
    picker.tokens + (budget - tokens) * Math.min(1.5, picker.tokens / Math.max(1, tokens - NOTE_TOKENS));
  for (let round = 0; round < 3 && view.tokens < budget * 0.975; round++) {
    const before = picker.order.length;
    picker.fill(limitFor(view));
    if (picker.order.length === before) break;
    view = render(picker, analysis, budget, wishes);
  }
  while (view.tokens > budget && picker.order.length > 0) {
    picker.shrinkTo(limitFor(view));
    view = render(picker, analysis, budget, wishes);
  }
  return view;
}
