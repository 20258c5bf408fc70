import type { Document } from "../formats/document.ts";
import { type Layout, layOut } from "./layout.ts";
import type { Query } from "./query.ts";
import { measureRelevance, type Relevance } from "./relevance.ts";
import { measureSalience, type Salience } from "./salience.ts";
import { indexTerms, type TermIndex } from "./term-index.ts";

/** Everything measured about a document and a query without a model. */
export interface Analysis {
  document: Document;
  query: Query;
  index: TermIndex;
  layout: Layout;
  relevance: Relevance;
  salience: Salience;
  /** A score from the measures alone, with nothing fitted, which holds on any kind of output. */
  plain: Float32Array;
  /** The units that the ranker scores, in order. */
  candidates: Int32Array;
}

/** Of a longer output, only the most promising units go to the ranker. */
const MAX_CANDIDATES = 2500;

export function analyse(document: Document, query: Query): Analysis {
  const { units } = document;
  const index = indexTerms(units);
  const layout = layOut(units, index.tokens);
  const relevance = measureRelevance(units, index, layout, query);
  const salience = measureSalience(units, index, document.format === "log");
  const plain = plainScores(query, layout, relevance, salience);
  return {
    document,
    query,
    index,
    layout,
    relevance,
    salience,
    plain,
    candidates: shortlist(document, plain),
  };
}

function plainScores(
  query: Query,
  { sections }: Layout,
  { focus, intent }: Relevance,
  salience: Salience,
): Float32Array {
  const scores = new Float32Array(sections.length);
  const add = (weight: number, { values, max }: Relevance["focus"]["unit"], places?: Int32Array) => {
    if (max > 0)
      for (let at = 0; at < scores.length; at++)
        scores[at]! += (weight * values[places ? places[at]! : at]!) / max;
  };
  for (const matches of [focus, intent]) {
    add(0.15, matches.unit);
    add(0.15, matches.near);
    add(0.05, matches.wide);
    add(0.15, matches.section, sections);
  }
  let nearTrouble = 0;
  for (let at = 0; at < scores.length; at++) {
    nearTrouble = Math.max(
      nearTrouble * 0.9,
      salience.trouble[at]! / Math.sqrt(salience.templates.turns[at]!),
    );
    const nearEnd = 1 / (1 + (scores.length - at) / 150);
    scores[at]! +=
      (query.seeksTrouble ? 0.5 : 0.05) * (nearTrouble + nearEnd) + 0.1 / salience.templates.counts[at]!;
  }
  return scores;
}

function shortlist({ units }: Document, plain: Float32Array): Int32Array {
  const all: number[] = [];
  units.forEach((unit, at) => {
    if (unit.role !== "frame") all.push(at);
  });
  if (all.length <= MAX_CANDIDATES) return Int32Array.from(all);
  const threshold = Float32Array.from(all, (at) => plain[at]!).sort()[all.length - MAX_CANDIDATES]!;
  let ties = MAX_CANDIDATES - all.filter((at) => plain[at]! > threshold).length;
  return Int32Array.from(
    all.filter((at) => plain[at]! > threshold || (plain[at] === threshold && ties-- > 0)),
  );
}
