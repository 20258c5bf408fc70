import type { Format, Role, Unit } from "../formats/document.ts";
import type { Analysis } from "./analysis.ts";
import { measureFeedback } from "./feedback.ts";
import { fade, sectionTokens } from "./layout.ts";
import type { Matches, Scale } from "./relevance.ts";
import { measureWording } from "./wording.ts";

/** Rows of numbers near the range 0 to 1, one for each candidate. Fitting and serving both read these. */
export interface Features {
  values: Float32Array;
  width: number;
}

const FEATURE_COUNT = 101;

/** Formats that the ranker treats alike, so that a rare one borrows from a common one. */
const FAMILIES: Record<Format, number> = {
  log: 0,
  json: 1,
  outline: 1,
  table: 2,
  prose: 3,
  html: 4,
  code: 5,
  diff: 5,
  search: 5,
};
const ROLES: Record<Role, number> = {
  text: -1,
  frame: -1,
  hit: -1,
  heading: 0,
  row: 1,
  definition: 2,
  import: 3,
  comment: 4,
  id: 5,
  name: 6,
};
const ADDRESS = /^"?https?:/;
const WORDING = /^"[^a-z\d"]\S{0,30}(?: \S|"$)/;
const NAME_KEY = /name|title/i;
const PROPER_NOUN = /[a-z,] [A-Z][a-z]/;
/** In a chat, facts are in what speakers say of themselves, and seldom in their questions. */
const FIRST_PERSON = /\b(?:I|[Mm]y|[Ww]e|[Oo]ur)\b/;
const MOMENT = /^"?\d{4}-\d\d-\d\d/;

const share = ({ values, max }: Scale, at: number) => (max > 0 ? values[at]! / max : 0);
/** Near 1 only for scores that are close to the best in absolute terms: sharp where the query is specific. */
const lead = ({ values, max }: Scale, at: number) =>
  values[at]! > 0 ? 1 / (1 + (max - values[at]!) / 2) : 0;
const log = (value: number, scale: number) => Math.log(1 + value) / scale;

export function computeFeatures({
  document,
  query,
  index,
  layout,
  relevance,
  salience,
  plain,
  candidates,
}: Analysis): Features {
  const { units } = document;
  const { focus, intent, args } = relevance;
  const values = new Float32Array(candidates.length * FEATURE_COUNT);
  const totalTokens = layout.positions[units.length]!;
  const isJson = document.format === "json";
  const mayBeSpoken = isJson || document.format === "prose" || document.format === "log";

  // A repeated error says less each time, and trouble counts where the agent is looking for it.
  const trouble = salience.trouble.map((value, at) => value / Math.sqrt(salience.templates.turns[at]!));
  const red =
    document.format === "log"
      ? new Float32Array(units.map((unit) => Math.sqrt(unit.accent)))
      : new Float32Array(units.length);
  const around = [
    fade(trouble, 2, 1),
    fade(trouble, 12, 1),
    fade(trouble, 2, -1),
    fade(trouble, 12, -1),
    fade(salience.failedExit, 6, -1),
    fade(salience.failedExit, 50, -1),
    fade(salience.failedExit, 50, 1),
    fade(red, 3, 1),
  ];
  const alarms = [
    salience.trouble,
    salience.warning,
    salience.assertion,
    salience.location,
    salience.failedExit,
    red,
  ];
  const errorsBefore = runningCount(salience.trouble);
  const errors = errorsBefore[units.length]!;
  const rareBefore = runningCount(salience.templates.counts.map((count) => (count === 1 ? 1 : 0)));
  const feedback = measureFeedback(index, plain);
  const wording = measureWording(index);
  const hasName = new Float32Array(
    units.map(({ text }) => (query.seeksName && PROPER_NOUN.test(text) ? 1 : 0)),
  );
  const attention = query.seeksTrouble ? 1 : 0;
  const isAlert = document.format === "log" || (isJson && query.seeksTrouble);
  const queryTraits = [
    attention,
    log(query.terms.size, 5),
    focus.near.max / (focus.total || 1),
    log(focus.unit.max, 3),
    log(totalTokens / 1000, 4),
  ];

  let at = 0;
  const put = (value: number) => {
    values[at++] = value;
  };
  const putOneOf = (which: number, count: number) => {
    if (which >= 0) values[at + which] = 1;
    at += count;
  };
  const putMatches = (matches: Matches, unit: number, needs: number) => {
    put(share(matches.unit, unit));
    put(lead(matches.unit, unit));
    put(share(matches.pairs, unit));
    put(share(matches.rarest, unit));
    put(share(matches.near, unit));
    put(lead(matches.near, unit));
    put(share(matches.wide, unit));
    put(share(matches.section, layout.sections[unit]!));
    put(lead(matches.section, layout.sections[unit]!));
    put(unit > 0 ? share(matches.unit, unit - 1) : 0);
    put(unit + 1 < units.length ? share(matches.unit, unit + 1) : 0);
    put(needs >= 0 ? share(matches.unit, needs) : 0);
    put(needs >= 0 ? share(matches.pairs, needs) : 0);
  };

  for (const unit of candidates) {
    const { role, needs, depth, text, accent, pinned } = units[unit]!;
    const section = layout.sections[unit]!;
    const words = index.offsets[unit + 1]! - index.offsets[unit]!;
    const position = layout.positions[unit]!;
    putOneOf(FAMILIES[document.format], 6);
    putOneOf(ROLES[role], 7);
    for (const trait of queryTraits) put(trait);

    // Relevance.
    putMatches(focus, unit, needs);
    putMatches(intent, unit, needs);
    put(share(args.unit, unit));
    put(share(args.pairs, unit));
    put(share(args.wide, unit));
    put(share(args.section, section));
    put(relevance.echo[unit]!);
    put(query.seeksNumber && index.numbers[unit]! > 0 ? 1 : 0);

    // Size and place.
    put(log(index.tokens[unit]!, 4));
    put(log(words, 4));
    put(index.numbers[unit]! / (words + 1));
    put(log(depth, 2));
    put(position / totalTokens);
    put(1 / (1 + position / 200));
    put(1 / (1 + (totalTokens - position) / 500));
    put(log(sectionTokens(layout, section), 7));
    put(1 / (1 + unit - layout.sectionStarts[section]!));
    put(1 / (layout.sectionStarts[section + 1]! - unit));
    put(pinned ? 1 : 0);
    put(document.format === "html" ? accent : 0);
    put(isJson && ADDRESS.test(text) ? 1 : 0);
    put(isJson && MOMENT.test(text) ? 1 : 0);
    put(isJson && role !== "row" && text[0] !== '"' && index.numbers[unit] === 0 && words < 4 ? 1 : 0);

    put(isJson && WORDING.test(text) ? 1 : 0);
    put(isJson && isUnderName(units, needs) ? 1 : 0);
    put(hasName[unit]!);
    put(text.endsWith("?") || text.endsWith('?"') ? 1 : 0);
    put(mayBeSpoken && FIRST_PERSON.test(text) ? 1 : 0);
    put(share(feedback, unit));
    put(share(feedback, Math.max(0, unit - 1)) + share(feedback, Math.min(units.length - 1, unit + 1)));

    // Repetition.
    put(log(salience.templates.counts[unit]! - 1, 5));
    put(1 / salience.templates.turns[unit]!);
    put(1 / (1 + salience.templates.counts[unit]! - salience.templates.turns[unit]!));
    put(log(salience.contents.counts[unit]! - 1, 4));
    put(salience.contents.turns[unit]! > 1 ? 1 : 0);
    put(salience.variety[unit]!);
    put(salience.novelty[unit]!);
    put(wording.rarity[unit]!);
    put(log(wording.ownWords[unit]!, 2));
    put(wording.newShare[unit]!);
    put(countAround(rareBefore, unit, 5) / 11);

    // Trouble.
    put(salience.trouble[unit]!);
    if (!isAlert) at += alarms.length + around.length + 3;
    else {
      for (const alarm of alarms) put(alarm[unit]!);
      for (const nearby of around) put(nearby[unit]!);
      put(log(countAround(errorsBefore, unit, 10), 3));
      put(1 / (1 + errorsBefore[unit]!));
      put(1 / (1 + errors - errorsBefore[unit + 1]!));
    }
  }
  return { values, width: FEATURE_COUNT };
}

/** For each unit, how many before it have the value 1, and last the total. */
function runningCount(values: Float32Array): Float32Array {
  const counts = new Float32Array(values.length + 1);
  for (let at = 0; at < values.length; at++) counts[at + 1] = counts[at]! + (values[at] === 1 ? 1 : 0);
  return counts;
}

function countAround(counts: Float32Array, unit: number, radius: number): number {
  return counts[Math.min(counts.length - 1, unit + radius + 1)]! - counts[Math.max(0, unit - radius)]!;
}

/** Whether a JSON value stands inside a name or title, which some services wrap in several objects. */
function isUnderName(units: readonly Unit[], needs: number): boolean {
  for (let at = needs, steps = 0; at >= 0 && steps < 6; at = units[at]!.needs, steps++) {
    if (units[at]!.role === "frame" && NAME_KEY.test(units[at]!.key)) return true;
  }
  return false;
}
