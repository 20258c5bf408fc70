/** A text cut into screen rows. Row `i` covers `starts[i]` to `starts[i + 1]`, so `starts` has one more entry. */
export interface Rows {
  starts: number[];
  /** Each row's line number, or 0 where it continues the row above. */
  lines: number[];
}

/** Keeps offsets only, since a 10 MB text has too many rows to hold as strings. */
export function wrapRows(text: string, columns: number): Rows {
  const starts: number[] = [];
  const lines: number[] = [];
  for (let start = 0, line = 1; start < text.length; line++) {
    const lineEnd = text.indexOf("\n", start) + 1 || text.length;
    starts.push(start);
    lines.push(line);
    while (lineEnd - start > columns + 1) {
      start = breakPoint(text, start, columns);
      starts.push(start);
      lines.push(0);
    }
    start = lineEnd;
  }
  starts.push(text.length);
  return { starts, lines };
}

function breakPoint(text: string, start: number, columns: number): number {
  const afterSpace = text.slice(start, start + columns).lastIndexOf(" ") + 1;
  if (afterSpace > columns / 2) return start + afterSpace;
  const splitsPair = (text.codePointAt(start + columns - 1) ?? 0) > 0xffff;
  return start + columns - (splitsPair ? 1 : 0);
}
