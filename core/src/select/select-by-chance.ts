import type { Format } from "../formats/document.ts";
import type { Analysis } from "../score/analysis.ts";
import { maxOf } from "../score/layout.ts";
import { type Choice, render, type Wishes } from "./choice.ts";
import {
  completeSections,
  identifiesRecord,
  isFieldAskedFor,
  keepAll,
  keepEssentials,
  keepImports,
} from "./keep-by-rule.ts";
import { Picker } from "./picker.ts";
import { selectWithin } from "./select-within.ts";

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
/** Where a short question names something that few records hold, the other records must clear a higher bar too. */
const LOOK_UP = { intentChars: 300, rarity: 4, bar: 5 };
const OF_RECORDS = new Set<Format>(["json", "outline", "table", "search"]);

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
  keepEssentials(picker, analysis, maxTokens);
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
    (worth, unit) => picker.chance < DEFAULT.chance && worth > minWorth * barFor(analysis, unit),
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

function barFor(analysis: Analysis, unit: number): number {
  if (isRoutine(analysis, unit)) return ROUTINE.bar;
  return isAnotherRecord(analysis, unit) ? LOOK_UP.bar : 1;
}

function isAnotherRecord({ document, query, layout, relevance }: Analysis, unit: number): boolean {
  const { rarest, section, near } = relevance.focus;
  return (
    OF_RECORDS.has(document.format) &&
    query.intent.length <= LOOK_UP.intentChars &&
    !query.seeksTrouble &&
    rarest.max >= LOOK_UP.rarity &&
    section.values[layout.sections[unit]!]! < section.max / 2 &&
    near.values[unit]! < near.max / 2
  );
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
