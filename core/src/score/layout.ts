import type { Unit } from "../formats/document.ts";

/** Where each unit stands, in tokens and among the sections. */
export interface Layout {
  /** Tokens before each unit, and last the total. */
  positions: Float32Array;
  /** For each unit, its section, numbered from 0 without gaps. */
  sections: Int32Array;
  /** For each section, its first unit, and last the number of units. */
  sectionStarts: number[];
}

export function layOut(units: readonly Unit[], tokens: Float32Array): Layout {
  const positions = new Float32Array(units.length + 1);
  const sections = new Int32Array(units.length);
  const sectionStarts: number[] = [];
  let total = 0;
  units.forEach((unit, at) => {
    if (unit.section !== units[at - 1]?.section) sectionStarts.push(at);
    sections[at] = sectionStarts.length - 1;
    total += tokens[at]!;
    positions[at + 1] = total;
  });
  sectionStarts.push(units.length);
  return { positions, sections, sectionStarts };
}

export function sectionTokens({ positions, sectionStarts }: Layout, section: number): number {
  return positions[sectionStarts[section + 1]!]! - positions[sectionStarts[section]!]!;
}

/** For each unit, the largest value before it (direction 1) or after it (-1), fading to half over `halfLife` units. */
export function fade(values: Float32Array, halfLife: number, direction: 1 | -1): Float32Array {
  const faded = new Float32Array(values.length);
  const decay = 0.5 ** (1 / halfLife);
  let carried = 0;
  for (let at = direction > 0 ? 0 : values.length - 1; at >= 0 && at < values.length; at += direction) {
    faded[at] = carried;
    carried = Math.max(carried * decay, values[at]!);
    if (carried < 0.01) carried = 0;
  }
  return faded;
}

export function maxOf(values: Float32Array): number {
  let max = 0;
  for (let at = 0; at < values.length; at++) if (values[at]! > max) max = values[at]!;
  return max;
}
