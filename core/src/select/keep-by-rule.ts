// What a view keeps by rule, apart from the order of the chances.
import type { Unit } from "../formats/document.ts";
import type { Analysis } from "../score/analysis.ts";
import { sectionTokens } from "../score/layout.ts";
import { terms } from "../text/words.ts";
import { findExtremes } from "./find-extremes.ts";
import type { Picker } from "./picker.ts";

/** The share of a view that may go to what stays whatever its chance. */
const ESSENTIALS_SHARE = 0.35;
/** A function or hunk with this much of the chance is shown whole. Without a budget, so is a short record or paragraph. */
const WHOLE_SECTION = { chance: 0.1, sourceTokens: 1500, otherTokens: 400 };

export function keepAll(
  picker: Picker,
  { document }: Analysis,
  test: (unit: Unit) => boolean,
  limitTokens: number,
): void {
  document.units.forEach((unit, at) => {
    if (test(unit)) picker.keep(at, limitTokens);
  });
}

export function keepEssentials(picker: Picker, analysis: Analysis, viewTokens: number): void {
  const limitTokens = viewTokens * ESSENTIALS_SHARE;
  keepAll(picker, analysis, (unit) => unit.pinned, limitTokens);
  for (const unit of findExtremes(analysis.document, analysis.query)) picker.keep(unit, limitTokens);
}

/** Accepts the rows, and the first id and name of each outermost record. Units must come in order. */
export function identifiesRecord(): (unit: Unit) => boolean {
  const seen = new Set<string>();
  return ({ role, section }) => {
    if (role !== "row" && role !== "id" && role !== "name") return false;
    return seen.size < seen.add(`${section}${role}`).size;
  };
}

/** Accepts the values whose key the intent spells out, as in "the email of each user". */
export function isFieldAskedFor({ query }: Analysis): (unit: Unit) => boolean {
  const isAsked = (term: string) => (query.terms.get(term)?.focus ?? 0) > 0;
  return ({ key, role }) => key !== "" && role !== "frame" && terms(key).every(isAsked);
}

export function keepImports(picker: Picker, analysis: Analysis, tokens: number): void {
  keepAll(picker, analysis, (unit) => unit.role === "import", picker.tokens + tokens);
}

export function completeSections(
  picker: Picker,
  { document, layout }: Analysis,
  chances: Float32Array,
  limitTokens: number,
): void {
  const maxTokens = document.isSource ? WHOLE_SECTION.sourceTokens : WHOLE_SECTION.otherTokens;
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
    if (missing > maxTokens) continue;
    for (let at = from; at < to; at++)
      if (picker.kept[at]) missing -= layout.positions[at + 1]! - layout.positions[at]!;
    if (picker.tokens + missing <= limitTokens)
      for (let at = from; at < to; at++) picker.keep(at, limitTokens);
  }
}
