import { splitLines } from "../../text/lines.ts";
import type { Range } from "../../text/ranges.ts";
import { createUnit, type Document, type Selection } from "../document.ts";
import { jsonColumns } from "./json-columns.ts";
import { parseJson } from "./parse-json.ts";
import { CUT_KEY, LEGEND, renderJson } from "./render-json.ts";
import { type InnerReader, segmentJson } from "./segment-json.ts";

/** JSON or JSON Lines. What a tool wrote before and after it is one unit each, and stays where there is room. */
export function readJson(text: string, readInner: InnerReader): Document | undefined {
  const root = parseJson(text);
  if (!root) return undefined;
  const around = (range: Range) =>
    text.slice(range.start, range.end).trim() === ""
      ? []
      : [createUnit(text, range, { pinned: true, section: -1 })];
  const before = around({ start: 0, end: root.start });
  const after = around({ start: root.end, end: text.length });
  const { units, top } = segmentJson(text, root, readInner, before);
  units.push(...after);

  function renderWrapped(selection: Selection): string {
    const { kept, note, order } = selection;
    const show = (at: number) =>
      kept[at] ? units[at]!.text : `${at > 0 ? "\n" : ""}${linesCut(units[at]!.text)}${at > 0 ? "" : "\n"}`;
    const json = renderJson(text, top, { ...selection, note: undefined });
    const legend = order.length > 0 && json.includes(`${CUT_KEY}:`) ? LEGEND : "";
    return [
      note === undefined ? "" : `[${note}${legend}]\n`,
      before.length > 0 ? show(0) : "",
      json,
      after.length > 0 ? show(units.length - 1) : "",
    ].join("");
  }

  return {
    format: "json",
    text,
    firstLine: 1,
    units,
    isSource: false,
    markerTokens: 3,
    readColumns: () => jsonColumns(text, top),
    toSource: (range) => range,
    render:
      before.length + after.length > 0 ? renderWrapped : (selection) => renderJson(text, top, selection),
  };
}

function linesCut(text: string): string {
  const count = splitLines(text.trim()).length;
  return `[${count} ${count === 1 ? "line" : "lines"} cut]`;
}
