import { indentOf, type Line } from "../text/lines.ts";
import type { Unit } from "./document.ts";
import { pinVerdicts } from "./pins.ts";
import { UnitList } from "./unit-list.ts";

const DIRECTORY_HEADING = /^[./~\w-]*\/[^\s:]*:$|^\.:$/;
/** Opens a commit, a database row or one of several files. What follows would mislead under another's heading. */
export const RECORD_HEADING = /^(?:commit [0-9a-f]{7,}\b|-\[ RECORD \d+ \]|==> .{1,200} <==$)/;
/** Stays with its commit, at little more than the marker that would stand for it. */
const COMMIT_FIELD = /^(?:Merge|Author|Date|AuthorDate): /;
/** An indented line further than this from the line that opened its block is understood without it. */
const BLOCK_LINES = 12;
const MAX_LINE_CHARS = 500;

/** Logs, test output and listings: a unit a line, with stack frames and details under the line that they follow. */
export function segmentLog(text: string, lines: readonly Line[]): Unit[] {
  const list = new UnitList(text);
  let section = 0;
  let heading = -1;
  let isDirectory = false;
  let opener = -1;
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at]!;
    const indent = indentOf(line.text);
    const opensDirectory =
      line.text.endsWith(":") && line.text.length < 300 && DIRECTORY_HEADING.test(line.text);
    if (indent < 0) {
      if (isDirectory) heading = -1;
      if (heading < 0) section++;
      opener = -1;
    } else if (opensDirectory || RECORD_HEADING.test(line.text)) {
      // A database row's first field says which row it is.
      if (line.text.startsWith("-[") && at + 1 < lines.length) at++;
      while (at + 1 < lines.length && COMMIT_FIELD.test(lines[at + 1]!.text)) at++;
      heading = list.add({ start: line.start, end: lines[at]!.end }, { role: "heading", section: ++section });
      isDirectory = opensDirectory;
      opener = -1;
    } else if (indent === 0) {
      opener = list.add(line, { needs: heading, section: heading < 0 ? ++section : section }, MAX_LINE_CHARS);
    } else {
      const needs = opener >= 0 && list.units.length - opener <= BLOCK_LINES ? opener : heading;
      list.add(line, { needs, section, depth: 1 }, MAX_LINE_CHARS);
    }
  }
  pinVerdicts(list.units);
  return list.units;
}
