import type { Analysis } from "./analysis.ts";

/** A run of units, `from` up to `to`, that a model reads as one passage. */
export interface Window {
  from: number;
  to: number;
  tokens: number;
  /** The sum of its units' chances before any model has read it. */
  chance: number;
}

const WINDOW_TOKENS = 75;
/** A window ends with its section, once it holds this much. */
const MIN_WINDOW_TOKENS = 25;
const MAX_CONTEXT_CHARS = 80;

/** Splits a document into windows, and returns at most `count` of the likeliest, in order. */
export function likelyWindows({ index, layout }: Analysis, chances: Float32Array, count: number): Window[] {
  const windows: Window[] = [];
  for (let from = 0; from < chances.length; ) {
    let to = from;
    let tokens = 0;
    let chance = 0;
    do {
      tokens += index.tokens[to]!;
      chance += chances[to++]!;
    } while (
      to < chances.length &&
      tokens + index.tokens[to]! / 2 < WINDOW_TOKENS &&
      (tokens < MIN_WINDOW_TOKENS || layout.sections[to] === layout.sections[to - 1])
    );
    windows.push({ from, to, tokens, chance });
    from = to;
  }
  return windows
    .sort((a, b) => b.chance - a.chance)
    .slice(0, count)
    .sort((a, b) => a.from - b.from);
}

/** A window's text, after the heading or signature that it stands under. */
export function passageOf({ document: { units } }: Analysis, { from, to }: Window): string {
  const { needs } = units[from]!;
  const context = needs >= 0 && needs < from ? units[needs]!.text.trim().slice(0, MAX_CONTEXT_CHARS) : "";
  const body = units
    .slice(from, to)
    .map(({ key, text }) => (key ? `${key} ${text}`.replaceAll('"', "") : text));
  return [context, ...body].join(" ").trim();
}
