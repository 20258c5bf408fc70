import { createUnit, type Document, type Unit } from "../formats/document.ts";
import { readDocument } from "../formats/read-document.ts";
import type { Scorer } from "../protocol/shrink.ts";
import { analyse } from "./analysis.ts";
import { maxOf } from "./layout.ts";
import type { EngineOptions } from "./models.ts";
import { readQuery } from "./query.ts";
import { rank } from "./rank.ts";

export interface ScoreInput {
  intent: string;
  sections: readonly string[];
  /** @default "balanced" */
  scorer?: Scorer;
}

export interface Scores {
  /** From 0 to 1, for each section. Those at 0.45 or more together hold about 90% of the chance of being needed. */
  scores: number[];
  scorer: Scorer;
}

const KEEP_SCORE = 0.45;
const KEPT_CHANCE = 0.9;

/** Scores sections that the caller has cut itself, against each other, with the ranker that `shrink` uses. */
export async function score(
  { intent, sections, scorer = "balanced" }: ScoreInput,
  options: EngineOptions = {},
): Promise<Scores> {
  const { document, owners } = joinSections(sections, intent);
  const ranking = await rank(analyse(document, readQuery(intent, "")), scorer, options);
  const sums = new Float32Array(sections.length);
  ranking.chances.forEach((chance, at) => {
    sums[owners[at]!]! += chance;
  });

  let held = 0;
  const threshold = sums
    .toSorted()
    .reverse()
    .find((sum) => {
      held += sum;
      return held >= KEPT_CHANCE;
    });
  const best = maxOf(sums);
  const scores = Array.from(sums, (sum) => {
    if (!threshold) return 0;
    // Squaring leaves a section just under the threshold clearly below it.
    if (sum < threshold) return KEEP_SCORE * (sum / threshold) ** 2;
    return best === threshold
      ? 1
      : KEEP_SCORE + ((1 - KEEP_SCORE) * Math.log(sum / threshold)) / Math.log(best / threshold);
  });
  return { scores: scores.map((value) => Math.floor(value * 1e4 + 1e-6) / 1e4), scorer: ranking.scorer };
}

/** One document of all the sections' units, and for each unit its section. */
function joinSections(sections: readonly string[], intent: string): { document: Document; owners: number[] } {
  const parts = sections.map((section) => readDocument(section, { intent }));
  const units: Unit[] = [];
  const owners: number[] = [];
  const chars = new Map<Document["format"], number>();
  parts.forEach((part, owner) => {
    const first = units.length;
    for (const unit of part.units) {
      units.push(
        createUnit(part.text, unit, {
          ...unit,
          section: owner,
          needs: unit.needs < 0 ? -1 : unit.needs + first,
        }),
      );
      owners.push(owner);
    }
    chars.set(part.format, (chars.get(part.format) ?? 0) + part.text.length);
  });
  const [format = "prose"] = [...chars].sort((a, b) => b[1] - a[1]).map(([name]) => name);
  return { document: { ...readDocument(""), format, units }, owners };
}
