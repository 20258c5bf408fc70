import type { Line } from "../text/lines.ts";
import { isDefinition } from "./code.ts";
import type { Unit } from "./document.ts";
import { UnitList } from "./unit-list.ts";

/** "src/pay.py:41:", "src/pay.py:" or, under a line that names the file, "41:". */
const MATCH =
  /^(?:((?:[A-Z]:)?[^\s:]{0,240}[./][\w-]{0,40}[A-Za-z]\w{0,3}):(?:\d+:)?|\s{0,6}(?:Line )?\d+:(?!\d\d\b))/;
const CONTEXT = /^(?:[^\s:]{1,240}\.\w{1,8}-\d+-|\d+-(?!\d\d-))/;
const MAX_HIT_CHARS = 1000;

export const isSearchLine = (line: string) => line === "--" || MATCH.test(line) || CONTEXT.test(line);

/** Exact lines. Each carries its own file and number, or needs the line that names its file. */
export function segmentSearch(text: string, lines: readonly Line[]): Unit[] {
  const list = new UnitList(text);
  const hasContext = lines.some((line) => line.text === "--");
  let section = 0;
  let heading = -1;
  let file: string | undefined;
  for (const line of lines) {
    if (line.text.trim() === "") continue;
    const match = MATCH.exec(line.text);
    const namesFileOnly =
      match?.[1] !== undefined && match[0] === line.text.trimEnd() && !/:\d+:$/.test(match[0]);
    if (namesFileOnly || !isSearchLine(line.text)) {
      heading = list.add(line, { role: "heading", section: ++section });
      continue;
    }
    if (hasContext ? line.text === "--" : match && match[1] !== file) section++;
    if (match) file = match[1];
    const code = line.text.slice((match ?? CONTEXT.exec(line.text))?.[0].length).trim();
    const role = isDefinition(code) ? "definition" : match ? "hit" : "text";
    list.add(
      line,
      { role, needs: /^\s*(?:Line )?\d+[:-]/.test(line.text) ? heading : -1, section },
      MAX_HIT_CHARS,
    );
  }
  return list.units;
}
