import { indentOf, type Line } from "../text/lines.ts";
import type { Unit } from "./document.ts";
import { pinVerdicts } from "./pins.ts";
import { UnitList } from "./unit-list.ts";

const DIRECTORY_HEADING = /^[./~\w-]*\/[^\s:]*:$|^\.:$/;
/** An indented line further than this from the line that opened its block is understood without it. */
const BLOCK_LINES = 12;

/** Logs, test output and listings: a unit a line, with stack frames and details under the line that they follow. */
export function segmentLog(text: string, lines: readonly Line[]): Unit[] {
  const list = new UnitList(text);
  let section = 0;
  let directory = -1;
  let opener = -1;
  for (const line of lines) {
    const indent = indentOf(line.text);
    if (indent < 0) {
      section++;
      directory = opener = -1;
    } else if (line.text.endsWith(":") && line.text.length < 300 && DIRECTORY_HEADING.test(line.text)) {
      directory = list.add(line, { role: "heading", section: ++section });
    } else if (indent === 0) {
      opener = list.add(line, { needs: directory, section: directory < 0 ? ++section : section }, 500);
    } else {
      const needs = list.units.length - opener <= BLOCK_LINES ? opener : -1;
      list.add(line, { needs, section, depth: 1 }, 500);
    }
  }
  pinVerdicts(list.units);
  return list.units;
}
