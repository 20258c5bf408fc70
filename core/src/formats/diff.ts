import type { Line } from "../text/lines.ts";
import type { Unit } from "./document.ts";
import { UnitList } from "./unit-list.ts";

export const HUNK_HEADER = /^@@+ -\d+(?:,\d+)? .{0,40}?@@/;

/** Exact lines under their hunk, file and commit. A hunk is a section. */
export function segmentDiff(text: string, lines: readonly Line[]): Unit[] {
  const list = new UnitList(text);
  let section = 0;
  let commit = -1;
  let file = -1;
  let hunk = -1;
  lines.forEach((line, at) => {
    if (line.text.trim() === "") return;
    const startsPlainFile =
      line.text.startsWith("--- ") && lines[at + 1]?.text.startsWith("+++ ") && (hunk >= 0 || file < 0);
    if (/^commit [0-9a-f]{7}/.test(line.text)) {
      commit = list.add(line, { role: "heading", section: ++section });
      file = hunk = -1;
    } else if (line.text.startsWith("diff ") || startsPlainFile) {
      file = list.add(line, { role: "heading", needs: commit, section: ++section });
      hunk = -1;
    } else if (HUNK_HEADER.test(line.text)) {
      hunk = list.add(line, { role: "heading", needs: file, section: ++section, depth: 1 });
    } else if (hunk >= 0) {
      list.add(line, { role: /^[+-]/.test(line.text) ? "hit" : "text", needs: hunk, section, depth: 2 });
    } else {
      list.add(line, { needs: Math.max(file, commit), section });
    }
  });
  return list.units;
}
