import type { Unit } from "../formats/document.ts";
import { EXIT_STATUS, TROUBLE } from "../formats/signals.ts";
import { lookUp, type TermIndex, wordRarities } from "./term-index.ts";

/** How a unit's words repeat in the output. */
export interface Repeats {
  /** How many units share its template or content. */
  counts: Float32Array;
  /** Which of them it is, from 1. */
  turns: Float32Array;
}

/** What stands out in an output, whatever the intent. Each array has a value for each unit. */
export interface Salience {
  templates: Repeats;
  contents: Repeats;
  /** The share of the units with its template that say something new: 0 for a constant field. */
  variety: Float32Array;
  /** How rare its words are in this output, on average. */
  novelty: Float32Array;
  /** 0.4 for a word of trouble anywhere, 1 for a line that reports an error. */
  trouble: Float32Array;
  warning: Float32Array;
  /** Compares what was expected with what came. */
  assertion: Float32Array;
  /** Names a file and a line. */
  location: Float32Array;
  /** 1 for an exit status other than 0. */
  failedExit: Float32Array;
}

const REPORTS_ERROR =
  /\b(?:ERROR|FATAL|FAIL(?:ED|URE)?|ERR|CRITICAL|SEVERE)\b|(?:[Ee]rror|Exception|[Ff]atal|[Ff]ailure|[Ff]ailed|panic(?:ked)?)(?:\[\w+\]| [A-Z]+\d+| at)?[:\]!]|^\W{0,4}(?:[Ee]rror|Traceback|Fail|Could not|Cannot|Unable)|[✗✘✖✕❌]|^E {2}/;
const HARMLESS =
  /\b(?:0|no) (?:errors?|fail)|(?:errors?|fail\w*)[=:] ?0\b|[✓✔]|\bok$|\bPASS(?:ED)?\b|\d: note: /;
const LOCATION = /\w\.[a-z]{1,5}(?::|\(|", line )\d/i;
const SERVER_ERROR = /(?:" |status\W{1,3})5\d\d\b/;
const FAILED_CHECK = /^\W{0,8}(?:\d+\) |not ok |[EF]\d{4} |[EF]\/\w)|[✗✘✖✕❌●]/;

const IS_TROUBLE = 1;
const IS_WARNING = 2;
const IS_ASSERTION = 4;
const IS_EXIT = 8;
const TERM_KINDS = new Map<string, number>(
  (
    [
      [
        IS_TROUBLE,
        "error err fail failur fatal panic panick except traceback abort crash deni refus cannot unabl could found such timeout time kill segment invalid undefin miss critic sever deadlock memori",
      ],
      [IS_WARNING, "warn deprec notic"],
      [IS_ASSERTION, "expect actual assert receiv got want unexpect mismatch"],
      [IS_EXIT, "exit returncod code"],
    ] as const
  ).flatMap(([kind, terms]) => terms.split(" ").map((term) => [term, kind] as const)),
);

export function measureSalience(units: readonly Unit[], index: TermIndex, isLog: boolean): Salience {
  const { ids, offsets } = index;
  const column = () => new Float32Array(units.length);
  const templates = countRepeats(index.templates);
  const contents = countRepeats(index.contents);
  const salience = {
    templates,
    contents,
    variety: varietyOf(index.templates, templates, contents),
    novelty: column(),
    trouble: column(),
    warning: column(),
    assertion: column(),
    location: column(),
    failedExit: column(),
  };
  const kindsOfTerms = new Uint8Array(lookUp(index.words, TERM_KINDS).map((kind) => kind ?? 0));
  const rarities = wordRarities(index);

  units.forEach(({ text }, unit) => {
    let kinds = 0;
    let rarity = 0;
    for (let at = offsets[unit]!; at < offsets[unit + 1]!; at++) {
      kinds |= kindsOfTerms[ids[at]!]!;
      rarity += rarities[ids[at]!]!;
    }
    salience.novelty[unit] = rarity / (offsets[unit + 1]! - offsets[unit]! + 0.5);
    // The patterns are slow beside the rest, so they see only lines whose words call for them.
    if (kinds & IS_TROUBLE && (TROUBLE.test(text) || REPORTS_ERROR.test(text)) && !HARMLESS.test(text)) {
      salience.trouble[unit] = REPORTS_ERROR.test(text) ? 1 : 0.4;
    }
    if (kinds & IS_WARNING) salience.warning[unit] = 1;
    if (kinds & IS_ASSERTION) salience.assertion[unit] = 1;
    if (!isLog) return;
    if (FAILED_CHECK.test(text.slice(0, 16))) salience.trouble[unit] = 1;
    if (index.numbers[unit] === 0) return;
    if (SERVER_ERROR.test(text)) salience.trouble[unit] = 1;
    if (LOCATION.test(text)) salience.location[unit] = 1;
    if (kinds & (IS_EXIT | IS_TROUBLE) && Number(EXIT_STATUS.exec(text)?.slice(1).join("")) > 0)
      salience.failedExit[unit] = 1;
  });
  return salience;
}

export function countRepeats(hashes: Int32Array): Repeats {
  const counts = new Float32Array(hashes.length);
  const turns = new Float32Array(hashes.length);
  const seen = new Map<number, number>();
  for (let at = 0; at < hashes.length; at++) {
    turns[at] = (seen.get(hashes[at]!) ?? 0) + 1;
    seen.set(hashes[at]!, turns[at]!);
  }
  for (let at = 0; at < hashes.length; at++) counts[at] = seen.get(hashes[at]!)!;
  return { counts, turns };
}

function varietyOf(hashes: Int32Array, templates: Repeats, contents: Repeats): Float32Array {
  const fresh = new Map<number, number>();
  hashes.forEach((hash, at) => {
    if (templates.counts[at]! > 1 && contents.turns[at] === 1) fresh.set(hash, (fresh.get(hash) ?? 0) + 1);
  });
  return templates.counts.map((count, at) => (count > 1 ? (fresh.get(hashes[at]!) ?? 0) / count : 1));
}
