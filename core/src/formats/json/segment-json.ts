import type { Range } from "../../text/ranges.ts";
import { ShapedText } from "../../text/shaped-text.ts";
import { createUnit, type Document, type Role, type Unit } from "../document.ts";
import { identifyingFields, isPagingKey, isWrapper, KeyRanks } from "./fields.ts";
import type { JsonNode } from "./parse-json.ts";

/** A value and the units that stand for it, which are `first` up to `end`. */
export interface Part {
  node: JsonNode;
  first: number;
  end: number;
  /** Set for a container that may be shown in part. Its own unit is `first`. */
  members?: Part[];
  /** Set for a long string, which is a document of its own. Its units follow `first`. */
  inner?: Document;
}

/** Reads the text inside a long string. Undefined leaves the string whole. */
export type InnerReader = (text: string) => Document | undefined;

const LONG_STRING_CHARS = 320;
/** A flat record with values up to this size is a table's row, and stays whole. */
const ROW_VALUE_CHARS = 360;
const ROW_FIELDS = 16;
/** A list of a few words or numbers costs less than its markers would. */
const SHORT_LIST_CHARS = 60;

interface Place {
  needs: number;
  depth: number;
  inRecord: boolean;
  role?: Role;
}

export function segmentJson(
  text: string,
  root: JsonNode,
  readInner: InnerReader,
  unitsBefore: readonly Unit[],
): { units: Unit[]; top: Part } {
  const units = [...unitsBefore];
  const ranks = new KeyRanks();
  let section = 0;

  function add(node: JsonNode, { needs, depth, inRecord }: Place, role: Role, shown: string): void {
    const pinned = !inRecord && role !== "frame" && isPagingKey(node.key);
    units.push(createUnit(text, node, { text: shown, role, needs, depth, section, key: node.key, pinned }));
  }

  function visit(node: JsonNode, place: Place, isItem: boolean): Part {
    const first = units.length;
    const part: Part = { node, first, end: first };
    const chars = node.end - node.start;
    const isRecord = isItem && node.children.length > 0;
    if (isItem && !place.inRecord) section++;

    const inner =
      node.type === "string" &&
      chars > LONG_STRING_CHARS &&
      (place.inRecord || !isPagingKey(node.key) || chars > 4000)
        ? readInner(JSON.parse(text.slice(node.start, node.end)))
        : undefined;
    if (inner && inner.units.length > 0) {
      add(node, place, "frame", "");
      part.inner = inner;
      addInner(node, inner, first, place);
    } else if (isRecord && isRow(node)) {
      add(
        node,
        { ...place, inRecord: true },
        "row",
        node.children.map(({ start, end }) => text.slice(start, end)).join(","),
      );
    } else if (
      node.children.length === 0 ||
      (node.type === "array" && chars < SHORT_LIST_CHARS && place.depth > 0)
    ) {
      add(node, place, place.role ?? "text", text.slice(node.start, node.end));
    } else {
      add(node, place, "frame", "");
      part.members = visitMembers(
        node,
        { needs: first, depth: place.depth + 1, inRecord: place.inRecord || isRecord },
        isRecord || place.depth === 0 || isWrapper(node),
      );
    }
    if (isItem && !place.inRecord) section++;
    part.end = units.length;
    return part;
  }

  function visitMembers(node: JsonNode, place: Place, isRecord: boolean): Part[] {
    const { id, name } = isRecord && node.type === "object" ? identifyingFields(node, ranks) : {};
    // An object of many objects is a list of records by key.
    const holdsItems =
      node.type === "array" ||
      (node.children.length > 30 && node.children.every((child) => child.type === "object"));
    const members = node.children.map((child) =>
      visit(
        child,
        child === id ? { ...place, role: "id" } : child === name ? { ...place, role: "name" } : place,
        holdsItems,
      ),
    );
    // The record's other fields need its name, which needs its id.
    let anchor = place.needs;
    const identifiers = [id, name].flatMap((field) =>
      field ? [members[node.children.indexOf(field)]!] : [],
    );
    for (const { first } of identifiers) {
      units[first]!.needs = anchor;
      anchor = first;
    }
    const wrapper = isRecord && !name ? members.find((member) => isWrapper(member.node)) : undefined;
    const wrappedName = wrapper?.members?.find(({ first }) => units[first]!.role === "name");
    if (wrapper && wrappedName) {
      units[wrapper.first]!.needs = anchor;
      anchor = wrappedName.first;
      identifiers.push(wrapper);
    }
    for (const member of members) if (!identifiers.includes(member)) units[member.first]!.needs = anchor;
    return members;
  }

  function addInner(node: JsonNode, inner: Document, frame: number, place: Place): void {
    const toLiteral = literalOffsets(text, node);
    const base = section;
    for (const unit of inner.units) {
      // Outside a record, the string is the output's real content, and its sections count.
      section = place.inRecord ? base : base + 1 + unit.section;
      const needs = unit.needs < 0 ? frame : frame + 1 + unit.needs;
      const pinned = unit.pinned && !place.inRecord;
      units.push({
        ...unit,
        ...toLiteral(inner.toSource(unit)),
        needs,
        section,
        pinned,
        depth: place.depth + unit.depth,
      });
    }
    if (!place.inRecord) section++;
  }

  return { top: visit(root, { needs: -1, depth: 0, inRecord: false }, false), units };
}

function isRow({ children }: JsonNode): boolean {
  let chars = 0;
  for (const field of children) {
    if (field.children.length > 0) return false;
    chars += field.end - field.start;
  }
  return chars <= ROW_VALUE_CHARS && children.length <= ROW_FIELDS;
}

/** Maps a range of a string's value to the range of its literal in the source. */
function literalOffsets(text: string, node: JsonNode): (range: Range) => Range {
  const value = new ShapedText();
  const body = text.slice(node.start + 1, node.end - 1);
  for (const { index, 0: run } of body.matchAll(/\\u.{4}|\\.|[^\\]+/g)) {
    const start = node.start + 1 + index;
    value.copy(run[0] === "\\" ? "?" : run, start, start + run.length);
  }
  return (range) => value.toSource(range);
}
