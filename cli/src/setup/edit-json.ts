// Edits to the text of a JSON file, which leave the rest of it as the user wrote it.
import { asArray, getAt } from "@keepline/runtime/messages";
import { applyEdits, type JSONPath, modify, type ParseError, parse, printParseErrorCode } from "jsonc-parser";

/** Its error names a line, where that of `JSON.parse` would quote the file, which may hold secrets. */
export function read(text: string, path: JSONPath): unknown {
  const errors: ParseError[] = [];
  const value = parse(text.replace(/^\uFEFF/, " "), errors, {
    disallowComments: true,
    allowEmptyContent: true,
  });
  const [first] = errors;
  if (!first) return getAt(value, path);
  const line = text.slice(0, first.offset).split("\n").length;
  throw new SyntaxError(
    `line ${line} is not valid JSON (${printParseErrorCode(first.error)}). JSON allows no comments or trailing commas.`,
  );
}

export function set(text: string, path: JSONPath, value: unknown): string {
  const base = text.trim() ? text : "{}\n";
  const indent = /^[ \t]+/m.exec(base)?.[0] ?? "  ";
  const formattingOptions = { insertSpaces: indent[0] === " ", tabSize: indent.length };
  return applyEdits(base, modify(base, path, value, { formattingOptions }));
}

export function append(
  text: string,
  path: JSONPath,
  item: unknown,
  isThere: (item: unknown) => boolean,
): string {
  return asArray(read(text, path)).some(isThere) ? text : set(text, [...path, -1], item);
}
