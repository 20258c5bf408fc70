import type { Analysis } from "@keepline/core/fitting";
import { plainForm } from "../cases/index.ts";

/** The places where one evidence string stands, each as the feature rows that it spans. Any one place will do. */
export type Evidence = number[][];

const MAX_PLACES = 50;

/** Finds a case's evidence among the ranker's candidates. Evidence that is not among them teaches nothing. */
export function locateEvidence({ document, candidates }: Analysis, evidence: readonly string[]): Evidence[] {
  let text = " ";
  const rowAt: number[] = [-1];
  candidates.forEach((unit, row) => {
    const words = plainForm(document.units[unit]?.text ?? "").trim();
    if (words === "") return;
    text += `${words} `;
    while (rowAt.length < text.length) rowAt.push(row);
  });
  return evidence
    .map((wanted) => {
      const needle = plainForm(wanted);
      const places: Evidence = [];
      for (
        let at = text.indexOf(needle);
        at >= 0 && places.length < MAX_PLACES;
        at = text.indexOf(needle, at + 1)
      ) {
        places.push([...new Set(rowAt.slice(at + 1, at + needle.length - 1))]);
      }
      return places.filter((rows) => rows.length > 0);
    })
    .filter((places) => places.length > 0);
}
