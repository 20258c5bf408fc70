import type { Unit } from "../formats/document.ts";
import { type Layout, maxOf, sectionTokens } from "./layout.ts";
import type { Query, QueryTerm } from "./query.ts";
import { lookUp, type TermIndex } from "./term-index.ts";

/** Scores with their largest value, to compare each against. */
export interface Scale {
  values: Float32Array;
  max: number;
}

/** How well the words of one part of the query match, at each distance from a unit. */
export interface Matches {
  unit: Scale;
  pairs: Scale;
  near: Scale;
  wide: Scale;
  /** By section, not by unit. */
  section: Scale;
  /** The weight of the rarest word that a unit shares with the query. */
  rarest: Scale;
  /** What a unit that held every word of the query would score. */
  total: number;
}

export type Relevance = Record<keyof QueryTerm, Matches> & {
  /** The share of a unit's own words that the query holds. */
  echo: Float32Array;
};

interface Posting {
  term: string;
  weights: QueryTerm;
  units: number[];
  /** How often the term stands in each of those units. */
  counts: number[];
}

const NEAR_TOKENS = 70;
const WIDE_TOKENS = 350;
/** Only the weightiest terms reach beyond their own unit, which bounds the work for long intents. */
const SPREAD_TERMS = 40;
/** Words that begin alike are often forms of one word, in one language or across two. */
const PREFIX_CHARS = 4;
const PREFIX_WEIGHT = 0.45;

export function measureRelevance(
  units: readonly Unit[],
  index: TermIndex,
  layout: Layout,
  query: Query,
): Relevance {
  const { words, pairs, echo } = findPostings(index, query);
  const match = (channel: keyof QueryTerm): Matches => {
    let total = 0;
    for (const weights of query.terms.values()) total += weights[channel] * idf(1, units.length);
    return {
      ...matchWords(words, channel, index, layout),
      pairs: matchPairs(pairs, channel, units.length),
      total,
    };
  };
  const focus = match("focus");
  return { focus, intent: query.intent === query.focus ? focus : match("intent"), args: match("args"), echo };
}

const idf = (matches: number, units: number) => Math.log(1 + (units - matches + 0.5) / (matches + 0.5));
const scaleOf = (values: Float32Array): Scale => ({ values, max: maxOf(values) });

/** A word's first letters, without accents, and with "k" as "c". */
function prefixOf(word: string): string {
  const prefix = word.slice(0, PREFIX_CHARS);
  return /[k\xc0-\u024f]/.test(prefix)
    ? prefix.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("k", "c")
    : prefix;
}

function findPostings({ words, ids, offsets }: TermIndex, query: Query) {
  const byTerm = new Map<string, Posting>();
  const byPrefix = new Map<string, Posting>();
  const initials = new Set<number>();
  for (const [term, weights] of query.terms) {
    byTerm.set(term, { term, weights, units: [], counts: [] });
    const { intent, focus, args } = weights;
    if (term.length < PREFIX_CHARS || focus + args === 0 || /^\d/.test(term)) continue;
    const lighter = {
      intent: intent * PREFIX_WEIGHT,
      focus: focus * PREFIX_WEIGHT,
      args: args * PREFIX_WEIGHT,
    };
    byPrefix.set(prefixOf(term), { term, weights: lighter, units: [], counts: [] });
    for (const initial of /^[ck]/.test(term) ? "ck" : term[0]!) initials.add(initial.charCodeAt(0));
  }
  const exact = lookUp(words, byTerm);
  const alike = words.map((word) =>
    word.length >= PREFIX_CHARS && initials.has(word.charCodeAt(0))
      ? byPrefix.get(prefixOf(word))
      : undefined,
  );

  const pairs = new Map<number, Posting | undefined>();
  const echo = new Float32Array(offsets.length - 1);
  for (let unit = 0; unit < echo.length; unit++) {
    const start = offsets[unit]!;
    const end = offsets[unit + 1]!;
    for (let at = start; at < end; at++) {
      const id = ids[at]!;
      post(alike[id], unit);
      if (!exact[id]) continue;
      post(exact[id], unit);
      echo[unit]! += 1 / (end - start);
      if (at === start || !exact[ids[at - 1]!]) continue;
      const key = ids[at - 1]! * words.length + id;
      if (!pairs.has(key)) {
        const term = `${exact[ids[at - 1]!]!.term} ${exact[id]!.term}`;
        const weights = query.pairs.get(term);
        pairs.set(key, weights && { term, weights, units: [], counts: [] });
      }
      post(pairs.get(key), unit);
    }
  }
  const found = (postings: (Posting | undefined)[]) =>
    postings.filter((posting): posting is Posting => !!posting?.units.length);
  return {
    words: found([...byTerm.values(), ...byPrefix.values()]),
    pairs: found([...pairs.values()]),
    echo,
  };
}

function post(posting: Posting | undefined, unit: number): void {
  if (!posting) return;
  const last = posting.units.length - 1;
  if (last >= 0 && posting.units[last] === unit) posting.counts[last]!++;
  else {
    posting.units.push(unit);
    posting.counts.push(1);
  }
}

function matchPairs(postings: Posting[], channel: keyof QueryTerm, unitCount: number): Scale {
  const values = new Float32Array(unitCount);
  for (const { weights, units } of postings) {
    const weight = weights[channel] * idf(units.length, unitCount);
    if (weight > 0) for (const unit of units) values[unit]! += weight;
  }
  return scaleOf(values);
}

/** BM25's weight for a term that stands `count` times in a text of `length` times the usual size. */
const saturate = (count: number, length: number, lengthEffect: number) =>
  (count * 2.2) / (count + 1.2 * (1 - lengthEffect + lengthEffect * length));

function matchWords(postings: Posting[], channel: keyof QueryTerm, { tokens }: TermIndex, layout: Layout) {
  const count = tokens.length;
  const [unit, rarest, near, wide] = Array.from({ length: 4 }, () => new Float32Array(count)) as [
    Float32Array,
    Float32Array,
    Float32Array,
    Float32Array,
  ];
  const section = new Float32Array(layout.sectionStarts.length - 1);
  const totalTokens = layout.positions[count]!;
  const weighted = postings
    .map((posting) => ({ posting, weight: posting.weights[channel] * idf(posting.units.length, count) }))
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight);

  weighted.forEach(({ posting, weight }, rank) => {
    const { units, counts } = posting;
    const inSections: { section: number; count: number }[] = [];
    for (let at = 0; at < units.length; at++) {
      const index = units[at]!;
      unit[index]! += weight * saturate(counts[at]!, (tokens[index]! * count) / totalTokens, 0.3);
      rarest[index] = Math.max(rarest[index]!, weight);
      const last = inSections.at(-1);
      if (last && last.section === layout.sections[index]) last.count += counts[at]!;
      else inSections.push({ section: layout.sections[index]!, count: counts[at]! });
    }
    const sectionWeight = posting.weights[channel] * idf(inSections.length, section.length);
    for (const found of inSections) {
      const length = (sectionTokens(layout, found.section) * section.length) / totalTokens;
      section[found.section]! += sectionWeight * saturate(found.count, length, 0.6);
    }
    if (rank < SPREAD_TERMS && weight > weighted[0]!.weight / 20)
      spread(units, weight, layout.positions, near, wide);
  });
  return {
    unit: scaleOf(unit),
    rarest: scaleOf(rarest),
    near: scaleOf(near),
    wide: scaleOf(wide),
    section: scaleOf(section),
  };
}

/** Gives each unit a term's weight, less the further it stands from the term's nearest match. */
function spread(
  matches: number[],
  weight: number,
  positions: Float32Array,
  near: Float32Array,
  wide: Float32Array,
): void {
  let next = 0;
  for (let unit = 0; unit < near.length; unit++) {
    if (next < matches.length && matches[next]! < unit) next++;
    const after =
      next < matches.length ? Math.max(0, positions[matches[next]!]! - positions[unit]!) : WIDE_TOKENS;
    const before = next > 0 ? positions[unit]! - positions[matches[next - 1]!]! : WIDE_TOKENS;
    const distance = Math.min(before, after);
    if (distance >= WIDE_TOKENS) continue;
    wide[unit]! += weight * (1 - distance / WIDE_TOKENS);
    if (distance < NEAR_TOKENS) near[unit]! += weight * (1 - distance / NEAR_TOKENS);
  }
}
