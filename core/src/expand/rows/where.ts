import { type Amount, readAmounts } from "../../text/amounts.ts";
import { QueryError, quote } from "../query-error.ts";
import type { Cell } from "./row-set.ts";

export interface Condition {
  column: string;
  operator: string;
  /** As written, with any quotes. */
  value: string;
}

const QUOTED = String.raw`"[^"]*"|'[^']*'|\x60[^\x60]*\x60`;
const JOINER = new RegExp(String.raw`(?<![\p{L}\d])(?:${QUOTED})|\s(and|or|&&|\|\|)\s`, "giu");
/** Signs are tried before words, which also occur in columns' names: "Area in km2 > 5". */
const CONDITIONS = [
  "[=!<>]=|<>|!?~|[=<>]",
  String.raw`\s(?:is not|is|not in|in|not contains|contains)\s`,
].map((operators) => new RegExp(`^(${QUOTED}|[^"]+?)\\s*(${operators})(.+)$`, "is"));
const LIST_ITEM = new RegExp(String.raw`${QUOTED}|[^,\s][^,]*`, "g");
const ORDERING = /^[<>]=?$/;
const MAX_CONDITIONS = 20;

const WHERE_SYNTAX = `Write conditions as status = open and total > 5, with = != < <= > >= contains in, joined by "and" or "or", without parentheses.`;

export function unquote(text: string): string {
  return text.trim().replace(/^(["'`])(.*)\1$/s, "$2");
}

/** Alternatives, each a list of conditions that must all hold. */
export function parseWhere(where: string): Condition[][] {
  const joiners = [...where.matchAll(JOINER)].filter(([, joiner]) => joiner);
  const alternatives: Condition[][] = [];
  for (const [at, joiner] of [undefined, ...joiners].entries()) {
    const text = where.slice(joiner ? joiner.index + joiner[0].length : 0, joiners[at]?.index);
    const [, column, operator, value] =
      CONDITIONS.map((pattern) => pattern.exec(text.trim())).find(Boolean) ?? [];
    if (!column || !operator || !value || /^(\(|not )/i.test(column) || at >= MAX_CONDITIONS) {
      throw new QueryError(
        `${quote(text)} is not a condition. ${WHERE_SYNTAX} Put quotes around a value that holds "and" or "or".`,
      );
    }
    if (!joiner || /or|\|/i.test(joiner[0])) alternatives.push([]);
    alternatives
      .at(-1)!
      .push({ column: unquote(column), operator: operator.trim().toLowerCase(), value: value.trim() });
  }
  return alternatives;
}

export function ordersText({ operator, value }: Condition): boolean {
  return ORDERING.test(operator) && !readAmounts([unquote(value)])[0];
}

/** For each of a column's cells, whether it meets the condition. Case is ignored. */
export function meets(cells: Cell[], { operator, value }: Condition): boolean[] {
  const isNegated = /^!|<>|not/.test(operator);
  if (/~|contains/.test(operator)) {
    const wanted = unquote(value).toLowerCase();
    return cells.map((cell) => (!cell.isNull && cell.text.toLowerCase().includes(wanted)) !== isNegated);
  }
  const amounts = readAmounts(cells.map(({ text }) => text));
  if (ORDERING.test(operator)) {
    const compare = comparerTo(value, false);
    return cells.map((cell, row) => {
      const order = cell.isNull ? Number.NaN : compare(cell, amounts[row]);
      return order === 0 ? operator.endsWith("=") : operator.startsWith("<") ? order < 0 : order > 0;
    });
  }
  const values = operator.endsWith("in")
    ? (value.replace(/^[([]|[)\]]$/g, "").match(LIST_ITEM) ?? [])
    : [value];
  const comparers = values.map((item) => comparerTo(item, true));
  return cells.map(
    (cell, row) => comparers.some((compare) => compare(cell, amounts[row]) === 0) !== isNegated,
  );
}

/** Orders a cell against a value: by number where the value is one, or else as text. NaN when they do not compare. */
function comparerTo(written: string, forEquality: boolean): (cell: Cell, amount?: Amount) => number {
  const text = unquote(written).toLowerCase();
  const isQuoted = text.length < written.trim().length;
  if (text === "null" && !isQuoted) return (cell) => (cell.isNull || cell.label === "NULL" ? 0 : Number.NaN);
  // Quotes ask for the exact text, as in an id of "007".
  const [wanted] = isQuoted && forEquality ? [] : readAmounts([unquote(written)]);
  return (cell, amount) => {
    const cellText = cell.text.toLowerCase();
    if (cellText === text && (!cell.isNull || cell.label === "(empty)")) return 0;
    if (!wanted) return cell.isNull ? Number.NaN : cellText < text ? -1 : 1;
    // Seat "12a" is not seat 12.
    const ignoresUnit = wanted.unit === "" && !(forEquality && /\p{L}/u.test(amount?.unit ?? ""));
    return amount && (ignoresUnit || amount.unit === wanted.unit)
      ? amount.value.cmp(wanted.value)
      : Number.NaN;
  };
}
