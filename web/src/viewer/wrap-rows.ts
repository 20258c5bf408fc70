/** A text cut into screen rows. Row `i` covers `starts[i]` to `starts[i + 1]`, so `starts` has one more entry. */
export interface Rows {
  starts: number[];
  /** Each row's line number, or 0 where it continues the row above. */
  lines: number[];
}

const TAB_COLUMNS = 4;
/** From here on most characters, such as Chinese ones and emoji, take the room of two letters. */
const FIRST_WIDE_CODE = 0x2e80;

/** Keeps offsets only, since a 10 MB text has too many rows to hold as strings. */
export function wrapRows(text: string, columns: number): Rows {
  const starts: number[] = [];
  const lines: number[] = [];
  for (let start = 0, line = 1; start < text.length; ) {
    starts.push(start);
    lines.push(start === 0 || text[start - 1] === "\n" ? line++ : 0);
    start = rowEnd(text, start, columns);
  }
  starts.push(text.length);
  return { starts, lines };
}

/** After the line's end or, where that is too far, after a space in the row's second half if there is one. */
function rowEnd(text: string, start: number, columns: number): number {
  let afterSpace: number | undefined;
  for (let at = start, used = 0; at < text.length; ) {
    const code = text.codePointAt(at) ?? 0;
    if (code === 0x0a) return at + 1;
    if (code === 0x0d && text[at + 1] === "\n") return at + 2;
    used += code === 0x09 ? TAB_COLUMNS : code >= FIRST_WIDE_CODE ? 2 : 1;
    if (used > columns && at > start) return afterSpace ?? at;
    at += code > 0xffff ? 2 : 1;
    if (code === 0x20 && used > columns / 2) afterSpace = at;
  }
  return text.length;
}
