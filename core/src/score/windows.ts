import type { Analysis } from "./analysis.ts";

/** A run of units, `from` up to `to`, that a cross-encoder reads as one passage. */
export interface Window {
  from: number;
  to: number;
  tokens: number;
}

const WINDOW_TOKENS = 75;
/** A window ends with its section, once it holds this much. */
const MIN_WINDOW_TOKENS = 25;
const MAX_CONTEXT_CHARS = 80;

/** The windows most likely to hold what is wanted, within a bound on the model's work. */
export function chooseWindows(
  { index, layout }: Analysis,
  chances: Float32Array,
  modelTokens: number,
  queryTokens: number,
): Window[] {
  const windows: (Window & { worth: number })[] = [];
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
    windows.push({ from, to, tokens, worth: chance / (tokens + queryTokens) });
    from = to;
  }
  let left = modelTokens;
  return windows
    .sort((a, b) => b.worth - a.worth)
    .filter(({ tokens }) => {
      left -= tokens + queryTokens;
      return left >= 0;
    });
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
