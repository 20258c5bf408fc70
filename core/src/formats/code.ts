import { indentOf, type Line } from "../text/lines.ts";
import type { Role, Unit } from "./document.ts";
import { withoutGutter } from "./gutter.ts";
import { Ancestors, UnitList } from "./unit-list.ts";

const MODIFIERS = String.raw`(?:(?:export|default|public|private|protected|internal|static|final|abstract|async|unsafe|override|open|pub(?:\(\w+\))?) ){0,5}`;
const CONTAINER = new RegExp(
  `^${MODIFIERS}(?:class|impl|trait|module|namespace|interface|object|describe)\\b[ <(]`,
);
const DEFINITION = new RegExp(
  [
    String.raw`^${MODIFIERS}(?:def|function\*?|func|fn|fun|sub|struct|enum|type)[ (]+[\w$*]`,
    String.raw`^${MODIFIERS}(?:const|let|var) [\w$]+(?:: [^=]{1,80})? = (?:async )?(?:function\b|\([^)]{0,200}\)[^=]{0,80}=>|\w+ =>|\($)`,
    String.raw`^[\w$.]+ ?[=:] (?:async )?function\b`,
    String.raw`^(?:it|test)\(["'\`]`,
    // C, Java and their kin name a function by its type, and a method by its braces.
    String.raw`^(?!(?:if|for|while|switch|catch|else|return|do|try|new|throw|case|with|match|go|defer|await|yield|assert|raise)\b)(?:(?:[\w$:<>,.?*&[\]]+ ){0,6}[*&#~]{0,2}[\w$:]+(?:<[^(]{1,60}>)?\([^;]{0,200}\)[^;=(]{0,80}\{$|(?:public|private|protected|static) [^=;(]{1,120}\([^;]*$)`,
  ].join("|"),
);
const IMPORT =
  /^(?:import\b|from \S+ import\b|#include\b|use [\w:]+|using [\w.]+;|package [\w.]+;?$|require[ (]|(?:const|var|let) .{1,80} = require\()/;
const COMMENT = /^(?:#(?![[!]|define|if|endif|else)|\/\/|\/\*|\*(?: |\/|$)|--\s)/;
const DECORATOR = /^(?:@\w|#\[)/;
/** Ends or continues a block at the indent of its opening line. */
const CLOSER = /^(?:[)\]}{]|end\b)/;
const DOCSTRING_QUOTES = /"""|'''/g;

export const isDefinition = (code: string) =>
  code.length < 300 && (CONTAINER.test(code) || DEFINITION.test(code));
export const isImport = (code: string) => IMPORT.test(code);

/** Exact lines under the signatures that enclose them. A function, with the comments above it, is a section. */
export function segmentCode(text: string, lines: readonly Line[], isNumbered: boolean): Unit[] {
  const list = new UnitList(text);
  const definitions = new Ancestors();
  let section = 0;
  /** The indent of the outermost open function. Functions inside it are part of its section. */
  let functionIndent = Number.POSITIVE_INFINITY;
  let preamble = 0;
  let inDocstring = false;
  let inImport = false;

  for (const line of lines) {
    const content = isNumbered ? withoutGutter(line.text) : line.text;
    const indent = indentOf(content);
    if (indent < 0) {
      if (line.text.trim() !== "") list.add(line, { needs: definitions.nearest, section });
      preamble = list.units.length;
      continue;
    }
    const code = content.trim();
    const togglesDocstring = (code.match(DOCSTRING_QUOTES)?.length ?? 0) % 2 === 1;
    const role: Role =
      inDocstring || /^r?(?:"""|''')/.test(code) ? "comment" : inImport ? "import" : roleOf(code);
    const mayCloseBlocks = !inDocstring && !CLOSER.test(code);
    if (togglesDocstring) inDocstring = !inDocstring;
    inImport = role === "import" && (inImport ? !/[)}]/.test(code) : /[({]$/.test(code));

    if (mayCloseBlocks) definitions.closeAt(indent);
    if (mayCloseBlocks && indent <= functionIndent && Number.isFinite(functionIndent)) {
      functionIndent = Number.POSITIVE_INFINITY;
      section++;
      preamble = list.units.length;
    }
    if (role === "definition" && !Number.isFinite(functionIndent)) {
      section++;
      for (let at = preamble; at < list.units.length; at++) list.units[at]!.section = section;
      if (!CONTAINER.test(code)) functionIndent = indent;
    }
    const unit = list.add(line, { role, needs: definitions.nearest, section, depth: definitions.depth });
    if (role === "definition") definitions.open(indent, unit);
    if (role !== "comment" && !DECORATOR.test(code)) preamble = list.units.length;
  }
  return list.units;
}

function roleOf(code: string): Role {
  if (isImport(code)) return "import";
  if (COMMENT.test(code)) return "comment";
  return isDefinition(code) ? "definition" : "text";
}
