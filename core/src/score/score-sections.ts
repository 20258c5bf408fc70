import { createUnit, type Document, type Unit } from "../formats/document.ts";
import { readDocument } from "../formats/read-document.ts";
import type { Scorer } from "../protocol/shrink.ts";
import { analyse } from "./analysis.ts";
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
  /** From 0 to 1, for each section. A section at 0.45 or more is worth keeping. */
  scores: number[];
  scorer: Scorer;
}

const KEEP_SCORE = 0.45;
/**
 * A section scores 0.45 when its share of the chance is this many times its share of the text. Among few
 * sections, even an irrelevant one gets a fair share.
 */
const liftToKeep = (sections: number) => Math.min(0.9, 0.2 + 3.5 / sections);

/** Scores sections that the caller has cut itself, against each other, with the ranker that `shrink` uses. */
export async function score(
  { intent, sections, scorer = "balanced" }: ScoreInput,
  options: EngineOptions = {},
): Promise<Scores> {
  const { document, owners } = joinSections(sections, intent);
  const analysis = analyse(document, readQuery(intent, ""));
  const ranking = await rank(analysis, scorer, options);
  const totalTokens = analysis.layout.positions[owners.length]!;
  const found = sections.map(() => ({ chance: 0, share: 0 }));
  owners.forEach((owner, at) => {
    found[owner]!.chance += ranking.chances[at]!;
    found[owner]!.share += analysis.index.tokens[at]! / totalTokens;
  });
  const scores = found.map(({ chance, share }) => {
    const lift = (2 * chance) / (share + 1 / sections.length);
    const odds = (KEEP_SCORE / (1 - KEEP_SCORE)) * (lift / liftToKeep(sections.length)) ** 2;
    return Math.round((1e4 * odds) / (1 + odds)) / 1e4;
  });
  return { scores, scorer: ranking.scorer };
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
