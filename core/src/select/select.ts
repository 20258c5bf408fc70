import type { Unit } from "../formats/document.ts";
import type { Analysis } from "../score/analysis.ts";
import { maxOf, sectionTokens } from "../score/layout.ts";
import { terms } from "../text/words.ts";
import { countTokens } from "../tokens/count-tokens.ts";
import { findExtremes } from "./find-extremes.ts";
import { Picker } from "./picker.ts";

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

/** Shares of a budget that may go to what stays whatever its score. */
const PINNED_SHARE = 0.35;
const RECORDS_SHARE = 0.9;
const IMPORTS_SHARE = 0.06;
/** A smaller budget is better spent on the relevant function than on imports. */
const MIN_IMPORTS_BUDGET = 1500;
const NOTE_TOKENS = 26;

/** Without a budget, a view grows until it holds this much of the chance, or until more of it is worth too little. */
const DEFAULT = { minTokens: 500, maxTokens: 8000, chance: 0.97, importTokens: 750 };
/** With what always stays, a view may be this many times the most that is chosen for it. */
const CEILING = 1.2;
/**
 * The chance that a token must bring, in an output of the usual size. A larger output spreads its chance
 * thinner. Where one unit is nearly sure to be the answer, the bar is higher.
 */
const MIN_WORTH = { perToken: 1.5e-5, outputTokens: 8000, whenSure: 7e-5 };
/** A log's repeats must clear a higher bar, so that they fold into a count even when the intent gives no clue. */
const ROUTINE = { repeats: 12, bar: 20 };
/** A function or hunk with this much of the chance is shown whole. */
const WHOLE_SECTION = { chance: 0.1, maxTokens: 1500 };

/** The best view within a hard budget, by exact count. */
export function selectWithin(
  analysis: Analysis,
  chances: Float32Array,
  budget: number,
  wishes: Wishes,
): Choice {
  const picker = new Picker(analysis.document, analysis.index.tokens, chances);
  const room = budget - NOTE_TOKENS;
  keepEssentials(picker, analysis, room * PINNED_SHARE);
  if (wishes.everyRecord) keepAll(picker, analysis, identifiesRecord(), room * RECORDS_SHARE);
  picker.fill(room * 0.25);
  completeSections(picker, analysis, chances, room * 0.9);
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

/** A view as large as the ranking's doubt calls for. `room` scales it. */
export function selectByChance(
  analysis: Analysis,
  chances: Float32Array,
  outputTokens: number,
  room: number,
  wishes: Wishes,
): Choice {
  const picker = new Picker(analysis.document, analysis.index.tokens, chances);
  const maxTokens = DEFAULT.maxTokens * room;
  keepEssentials(picker, analysis, maxTokens * PINNED_SHARE);
  if (wishes.everyRecord) {
    keepAll(picker, analysis, identifiesRecord(), Number.POSITIVE_INFINITY);
    keepAll(picker, analysis, isFieldAskedFor(analysis), Number.POSITIVE_INFINITY);
  }
  const base = picker.tokens;
  const minWorth =
    MIN_WORTH.perToken * Math.sqrt(MIN_WORTH.outputTokens / outputTokens) +
    MIN_WORTH.whenSure * maxOf(chances) ** 2;
  picker.fill(base + DEFAULT.minTokens);
  picker.fill(
    base + maxTokens,
    (worth, unit) =>
      picker.chance < DEFAULT.chance && worth > minWorth * (isRoutine(analysis, unit) ? ROUTINE.bar : 1),
  );
  if (room > 1) picker.fill(picker.tokens * room);
  completeSections(picker, analysis, chances, Number.POSITIVE_INFINITY);
  keepImports(picker, analysis, DEFAULT.importTokens);
  // What costs less than the marker that stands for it comes back for free.
  picker.fill(picker.tokens);
  // The markers of source code are its outline, which the model needs however little else it is shown.
  const view = render(picker, analysis, analysis.document.isSource ? maxTokens : picker.tokens, wishes);
  // Costs were estimates, and text such as hashes takes far more.
  const ceiling = maxTokens * CEILING;
  return view.tokens > ceiling && !wishes.everyRecord
    ? selectWithin(analysis, chances, ceiling, wishes)
    : view;
}

/** Whether a unit is one of a log's many like lines, with no trouble in it and little of the intent. */
function isRoutine({ document, salience, relevance }: Analysis, unit: number): boolean {
  const { values, max } = relevance.intent.unit;
  return (
    document.format === "log" &&
    salience.templates.counts[unit]! >= ROUTINE.repeats &&
    salience.trouble[unit] === 0 &&
    values[unit]! <= max / 2
  );
}

function render(
  { kept, order, chances }: Picker,
  { document }: Analysis,
  budgetTokens: number,
  { note }: Wishes,
): Choice {
  const text = document.render({ kept, order, chances, budgetTokens, note });
  return { text, tokens: countTokens(text), kept };
}

function keepAll(
  picker: Picker,
  { document }: Analysis,
  test: (unit: Unit) => boolean,
  limitTokens: number,
): void {
  document.units.forEach((unit, at) => {
    if (test(unit)) picker.keep(at, limitTokens);
  });
}

/** Keeps what stays whatever its chance. */
function keepEssentials(picker: Picker, analysis: Analysis, limitTokens: number): void {
  keepAll(picker, analysis, (unit) => unit.pinned, limitTokens);
  for (const unit of findExtremes(analysis.document, analysis.query)) picker.keep(unit, limitTokens);
}

/** Accepts the rows, and the first id and name of each outermost record. Units must come in order. */
function identifiesRecord(): (unit: Unit) => boolean {
  const seen = new Set<string>();
  return ({ role, section }) => {
    if (role !== "row" && role !== "id" && role !== "name") return false;
    return seen.size < seen.add(`${section}${role}`).size;
  };
}

/** Accepts the values whose key the intent spells out, as in "the email of each user". */
function isFieldAskedFor({ query }: Analysis): (unit: Unit) => boolean {
  const isAsked = (term: string) => (query.terms.get(term)?.focus ?? 0) > 0;
  return ({ key, role }) => key !== "" && role !== "frame" && terms(key).every(isAsked);
}

function keepImports(picker: Picker, analysis: Analysis, tokens: number): void {
  keepAll(picker, analysis, (unit) => unit.role === "import", picker.tokens + tokens);
}

function completeSections(
  picker: Picker,
  { document, layout }: Analysis,
  chances: Float32Array,
  limitTokens: number,
): void {
  if (!document.isSource) return;
  const sums = new Float32Array(layout.sectionStarts.length - 1);
  chances.forEach((chance, at) => {
    sums[layout.sections[at]!]! += chance;
  });
  const likely = [...sums.keys()]
    .filter((section) => sums[section]! >= WHOLE_SECTION.chance)
    .sort((a, b) => sums[b]! - sums[a]!);
  for (const section of likely) {
    const [from, to] = [layout.sectionStarts[section]!, layout.sectionStarts[section + 1]!];
    let missing = sectionTokens(layout, section);
    if (missing > WHOLE_SECTION.maxTokens) continue;
    for (let at = from; at < to; at++)
      if (picker.kept[at]) missing -= layout.positions[at + 1]! - layout.positions[at]!;
    if (picker.tokens + missing <= limitTokens)
      for (let at = from; at < to; at++) picker.keep(at, limitTokens);
  }
}
