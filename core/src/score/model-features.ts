import type { Analysis } from "./analysis.ts";
import type { Features } from "./features.ts";
import type { Reading } from "./rerank.ts";

/** Cross-encoders' scores run from about -11 to 10. */
const scaled = (logit: number) => (logit + 11) / 15;

/** The lexical features, each row followed by what the model said of that unit's window and its surroundings. */
export function addModelFeatures(
  { candidates, layout }: Analysis,
  lexical: Features,
  reading: Reading,
): Features {
  const { windows, resemblance, logits, isMultilingual } = reading;
  const ranked = [...logits].sort((a, b) => b[1] - a[1]);
  const best = ranked[0]?.[1] ?? -11;
  const rankOf = new Map(ranked.map(([at], rank) => [at, rank]));
  const closeness = windows.map((_, at) => (logits.has(at) ? Math.exp((logits.get(at)! - best) / 3) : 0));
  const windowOf = new Int32Array(layout.sections.length).fill(-1);
  const inSection = new Float32Array(layout.sectionStarts.length);
  windows.forEach(({ from, to }, at) => {
    windowOf.fill(at, from, to);
    for (let section = layout.sections[from]!; section <= layout.sections[to - 1]!; section++) {
      inSection[section] = Math.max(inSection[section]!, closeness[at]!);
    }
  });

  const describe = (at: number): number[] => {
    const window = windows[at];
    const before = window && windows[at - 1]?.to === window.from ? at - 1 : -1;
    const after = window && windows[at + 1]?.from === window.to ? at + 1 : -1;
    const logit = logits.get(at);
    const own = [
      (resemblance[at] ?? 0) / 2,
      ((resemblance[before] ?? 0) + (resemblance[after] ?? 0)) / 4,
      closeness[at] ?? 0,
      logit === undefined ? 0 : scaled(logit),
    ];
    return [
      ...own,
      ...own.map((value) => (isMultilingual ? value : 0)),
      isMultilingual ? 1 : 0,
      window ? 0 : 1,
      logit === undefined ? 1 : 0,
      logit === undefined ? 0 : 1 / Math.sqrt(1 + rankOf.get(at)!),
      closeness[before] ?? 0,
      closeness[after] ?? 0,
      scaled(best),
    ];
  };
  const unskimmed = describe(-1);
  const descriptions = windows.map((_, at) => describe(at));

  const width = lexical.width + unskimmed.length + 1;
  const values = new Float32Array(candidates.length * width);
  candidates.forEach((unit, row) => {
    values.set(lexical.values.subarray(row * lexical.width, (row + 1) * lexical.width), row * width);
    values.set(descriptions[windowOf[unit]!] ?? unskimmed, row * width + lexical.width);
    values[(row + 1) * width - 1] = inSection[layout.sections[unit]!]!;
  });
  return { values, width };
}
