import type { Line } from "../text/lines.ts";

/** A file viewer's line numbers: "   12\t", "12→", "12: ", "12 | ". */
const GUTTER = /^ {0,8}(\d{1,7})(?:\t|→|: ?|-| ?[|│] ?|$)/;

export function withoutGutter(line: string): string {
  return line.slice(GUTTER.exec(line)?.[0].length ?? 0);
}

/**
 * For a numbered listing, the number that its first line would have, counting any preamble. Markers and
 * `expand` then agree with the numbers that the model sees. Undefined when the lines are not numbered in a row.
 */
export function gutterStart(lines: readonly Line[]): number | undefined {
  const offsetAt = (share: number) => {
    const at = Math.floor(lines.length * share);
    return Number(GUTTER.exec(lines[at]?.text ?? "")?.[1]) - at;
  };
  const offset = offsetAt(0.3);
  return lines.length >= 8 && offsetAt(0.5) === offset && offsetAt(0.7) === offset ? offset : undefined;
}
