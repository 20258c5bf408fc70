import type { Analysis } from "./analysis.ts";
import { normalise } from "./network.ts";
import { countRepeats } from "./salience.ts";

/** The share of the chance that goes to a log's distinct errors, by whether the intent asks about trouble. */
const ERROR_SHARE = { asked: 0.12, unasked: 0.05 };
/** How an error shares its part with the lines before and after it, which say where it happened. */
const AROUND = [0.03, 0.05, 0.09, 0.66, 0.09, 0.05, 0.03];
/** After this many lines of one template, each further one counts for less. */
const FULL_TURNS = 4;

/**
 * In a log, moves chance from repeats to the first line of each distinct error, the earliest most. The ranker
 * scores each line alone, so it would fill a view with forty copies of one failure and leave out a second.
 */
export function favourCauses(
  { document, query, index, relevance, salience }: Analysis,
  chances: Float32Array,
): void {
  if (document.format !== "log") return;
  const { trouble, location, templates } = salience;
  const errors: { unit: number; weight: number }[] = [];
  // A line that holds the id asked for is no repeat of those that do not.
  const { values: matches } = relevance.intent.rarest;
  const { turns } = countRepeats(index.templates.map((template, unit) => template ^ (matches[unit]! * 1000)));
  turns.forEach((turn, unit) => {
    if (turn > FULL_TURNS) chances[unit]! *= Math.sqrt(FULL_TURNS / turn);
    if (templates.turns[unit] === 1 && trouble[unit] === 1)
      errors.push({ unit, weight: (1 + location[unit]!) / Math.sqrt(errors.length + 1) });
  });
  const share = query.seeksTrouble ? ERROR_SHARE.asked : ERROR_SHARE.unasked;
  const weights = errors.reduce((sum, { weight }) => sum + weight, 0);
  for (const { unit, weight } of errors) {
    AROUND.forEach((part, step) => {
      const at = unit + step - (AROUND.length >> 1);
      if (at >= 0 && at < chances.length) chances[at]! += (part * share * weight) / weights;
    });
  }
  normalise(chances);
}
