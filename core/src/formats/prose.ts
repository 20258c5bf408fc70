import type { Line } from "../text/lines.ts";
import { splitSentences } from "../text/sentences.ts";
import type { Unit } from "./document.ts";
import type { Table } from "./tables/table.ts";
import { Ancestors, UnitList } from "./unit-list.ts";

const MARKDOWN_HEADING = /^#{1,6}(?= )/;
const UNDERLINE = /^(?:={3,}|-{3,})\s*$/;
const FENCE = /^\s*(?:```|~~~)/;
const SPEAKER = /^(?:\[[^\]]{1,40}\] ?)?[\p{L}*][\p{L}\d*. _-]{0,24}:\**(?= )/u;
const ENDS_SENTENCE = /[.!?,;。！？]["'”)]?\s*$/;
/** Titles that are only guessed rank below every marked heading. */
const GUESSED_LEVEL = 7;
/** A line this short is not worth a marker in its middle. */
const WHOLE_LINE_CHARS = 160;
const MAX_ROW_CHARS = 2000;

/** Sentences under their headings, and whole rows under their header. */
export function segmentProse(
  text: string,
  lines: readonly Line[],
  tables: readonly Table[],
  guessesTitles = true,
): Unit[] {
  const list = new UnitList(text);
  const headings = new Ancestors();
  let section = 0;
  let nextTable = 0;
  let inFence = false;

  for (let at = 0; at < lines.length; at++) {
    const line = lines[at]!;
    const table = tables[nextTable];
    if (table && table.firstLine <= at) {
      const header = list.add(
        table.header,
        { role: "heading", needs: headings.nearest, section: ++section },
        MAX_ROW_CHARS,
      );
      for (const row of table.rows)
        list.add(row, { role: "row", needs: header, section: ++section }, MAX_ROW_CHARS);
      at = table.endLine - 1;
      nextTable++;
      continue;
    }
    if (line.text.trim() === "") continue;
    if (inFence || FENCE.test(line.text)) {
      if (!inFence) section++;
      if (FENCE.test(line.text)) inFence = !inFence;
      list.add(line, { needs: headings.nearest, section, depth: 1 });
      continue;
    }

    const level = markedLevel(lines, at) ?? (guessesTitles && isTitle(lines, at) ? GUESSED_LEVEL : 0);
    if (level > 0) {
      const needs = headings.closeAt(level);
      const end = UNDERLINE.test(lines[at + 1]?.text ?? "") ? lines[++at]!.end : line.end;
      const heading = list.add({ start: line.start, end }, { role: "heading", needs, section: ++section });
      headings.open(level, heading);
      continue;
    }

    while (at + 1 !== table?.firstLine && isWrapped(lines[at]!, lines[at + 1])) at++;
    addParagraph(list, { ...line, end: lines[at]!.end }, headings.nearest, ++section);
  }
  return list.units;
}

function addParagraph(list: UnitList, paragraph: Line, heading: number, section: number): void {
  if (paragraph.end - paragraph.start <= WHOLE_LINE_CHARS) {
    list.add(paragraph, { needs: heading, section });
    return;
  }
  let { start } = paragraph;
  let needs = heading;
  const speaker = SPEAKER.exec(paragraph.text)?.[0];
  if (speaker) {
    needs = list.add({ start, end: start + speaker.length }, { role: "heading", needs, section });
    start += speaker.length + 1;
  }
  for (const sentence of splitSentences(list.text, start, paragraph.end))
    list.add(sentence, { needs, section });
}

function markedLevel(lines: readonly Line[], at: number): number | undefined {
  const { text } = lines[at]!;
  if (text.length > 200) return undefined;
  const below = lines[at + 1]?.text ?? "";
  if (UNDERLINE.test(below) && !UNDERLINE.test(text)) return below.startsWith("=") ? 1 : 2;
  return MARKDOWN_HEADING.exec(text)?.[0].length;
}

/** A short line that is no sentence, list item or turn of speech, above a longer one. */
function isTitle(lines: readonly Line[], at: number): boolean {
  const { text } = lines[at]!;
  if (text.length > 70 || ENDS_SENTENCE.test(text) || /^\s*(?:[-*+•] |\p{Ll})/u.test(text)) return false;
  const isDated = /\b(?:19|20)\d\d\b/.test(text) && lines[at - 1]?.text === "";
  if (isDated) return true;
  const below = lines[at + 1]?.text || lines[at + 2]?.text || "";
  return !SPEAKER.test(text) && below.length > Math.max(60, text.length * 2);
}

/** Whether a sentence runs on over a line break, as in text from a PDF or a mail. */
function isWrapped(line: Line, next: Line | undefined): boolean {
  const { length } = line.text;
  return (
    next !== undefined &&
    length > 45 &&
    length < 130 &&
    /[\p{L},-] ?$/u.test(line.text) &&
    /^ {0,4}[\p{Ll}(](?![\w.-]{0,24}:)/u.test(next.text)
  );
}
