import type { Selection, Unit } from "../formats/document.ts";
import { lastAtMost, type Range } from "../text/ranges.ts";
import { type Cut, describeCuts } from "./describe-cuts.ts";

export interface LinedText {
  text: string;
  units: readonly Unit[];
  lineStarts: readonly number[];
  firstLine: number;
}

/** Blank space between kept units is kept, up to this size. */
const MAX_BLANK_CHARS = 40;

/** Writes the kept units as they stand in the text, with a marker for each cut. */
export function renderLines(source: LinedText, selection: Selection): string {
  const { kept, note } = selection;
  const { text, units } = source;
  const cuts = findCuts(kept);
  const descriptions = note === undefined ? undefined : describeCuts(units, cuts, selection);

  let view = note === undefined ? "" : `[${note}]\n`;
  const copy = (from: number, to: number) => {
    for (let at = from; at < to; at++) {
      const blank = { start: units[at - 1]?.end ?? 0, end: units[at]!.start };
      if (at > from || at === 0)
        view +=
          blank.end - blank.start > MAX_BLANK_CHARS
            ? marker(source, blank, note !== undefined, "")
            : text.slice(blank.start, blank.end);
      view += units[at]!.text;
    }
  };
  let next = 0;
  for (const cut of cuts) {
    copy(next, cut.from);
    const range = { start: units[cut.from - 1]?.end ?? 0, end: units[cut.to]?.start ?? text.length };
    view += marker(source, range, note !== undefined, descriptions?.get(cut) ?? "");
    next = cut.to;
  }
  copy(next, units.length);
  return units.length === 0 && text !== ""
    ? view + marker(source, { start: 0, end: text.length }, true, "")
    : view;
}

function findCuts(kept: Uint8Array): Cut[] {
  const cuts: Cut[] = [];
  for (let from = kept.indexOf(0); from >= 0; ) {
    const to = kept.indexOf(1, from);
    cuts.push({ from, to: to < 0 ? kept.length : to });
    from = to < 0 ? -1 : kept.indexOf(0, to);
  }
  return cuts;
}

/** What stands for everything between two kept units, with the line endings on either side of it. */
function marker(
  { text, lineStarts, firstLine }: LinedText,
  gap: Range,
  givesLines: boolean,
  description: string,
): string {
  const lineEnd =
    gap.start === 0 ? "" : /^(?:\r\n|\n|\r(?!.*\n))/.exec(text.slice(gap.start, gap.start + 2))?.[0];
  const start = gap.start + (lineEnd?.length ?? 0);
  const first = lastAtMost(lineStarts, start);
  const last = lastAtMost(lineStarts, gap.end - 1);
  const endsText = gap.end === text.length;
  const startsLine = lineStarts[last + 1] === gap.end;

  const isWholeLines = lineEnd !== undefined && (startsLine || endsText);
  const count = isWholeLines ? last - first + 1 : gap.end - start - (startsLine ? 1 : 0);
  const noun = (isWholeLines ? "line" : "char") + (count === 1 ? "" : "s");
  // A preamble stands before line 1 of a numbered listing.
  const [from, to] = [first, last].map((line) => Math.max(0, line + firstLine));
  const lines = from === to ? `${from}` : `${from}-${to}`;
  const where =
    !givesLines || (!isWholeLines && first === last) ? "" : isWholeLines ? `: ${lines}` : `: lines ${lines}`;
  const after = endsText ? "" : startsLine || first !== last ? "\n" : " ";
  return `${lineEnd ?? " "}[${count} ${noun} cut${where}${description && `; ${description}`}]${after}`;
}
