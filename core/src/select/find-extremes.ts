import type { Column, Document } from "../formats/document.ts";
import type { Query } from "../score/query.ts";
import { readAmounts } from "../text/amounts.ts";
import { terms } from "../text/words.ts";

const HIGH =
  /\b(?<!at )(?:most|max(?:imum)?|(?:high|larg|bigg|great|long|slow|heavi|tall|busi|lat|new)est)\b/i;
const LOW = /\b(?<!at )(?:least|min(?:imum)?|(?:low|small|few|short|cheap|light|earli)est)\b/i;
/** A fast car has a high number, and a fast request a low one. */
const EITHER = /\b(?:best|worst|top \d+|(?:fast|old|young)est)\b/i;
const ISO_DATE = /^\d{4}-\d\d-\d\d/;
const BYTES = /^([kmgt]?)i?b?$/i;
/** Reading every cell of more would take seconds. */
const MAX_CHARS = 2_000_000;
/** Rows to show from each end of a column that the intent names, and of any other. */
const ROWS = { named: 3, other: 1 };

/**
 * The units that hold the largest or smallest values, where the intent asks for those. They share no words
 * with it, and a model would take the best row that it sees for the best of all.
 */
export function findExtremes(document: Document, { focus, terms: asked }: Query): number[] {
  const signs = [-1, 1].filter((sign) => EITHER.test(focus) || (sign < 0 ? HIGH : LOW).test(focus));
  if (signs.length === 0 || document.text.length > MAX_CHARS) return [];

  const wanted = [...asked].filter(([, weights]) => weights.focus > 0).map(([term]) => term);
  // Headers abbreviate: "%MEM" for memory.
  const isNamed = ({ name }: Column) =>
    terms(name).some((term) => term.length > 2 && wanted.some((word) => word.startsWith(term)));
  const columns = document.readColumns();
  const ends = (column: Column, count: number) => {
    const cells = withSizes(column);
    return signs.flatMap((sign) =>
      cells
        .toSorted((a, b) => sign * (a.size - b.size))
        .slice(0, count)
        .map(({ unit }) => unit),
    );
  };
  return [
    ...columns.filter(isNamed).flatMap((column) => ends(column, ROWS.named)),
    ...columns.filter((column) => !isNamed(column)).flatMap((column) => ends(column, ROWS.other)),
  ];
}

/** The cells of a column of numbers or dates. None for any other column. */
function withSizes({ cells }: Column): { unit: number; size: number }[] {
  const amounts = readAmounts(cells.map(({ text }) => text));
  const sized = cells.flatMap(({ unit, text }, at) => {
    const amount = amounts[at];
    const size = ISO_DATE.test(text)
      ? Date.parse(`${text.slice(0, 19).replace(" ", "T")}Z`)
      : amount && amount.value.toNumber() * scaleOf(amount.unit);
    return size === undefined || Number.isNaN(size) ? [] : { unit, size };
  });
  return sized.length * 2 > cells.length ? sized : [];
}

/** Listings mix "900M" with "1.2G". */
function scaleOf(unit: string): number {
  const prefix = BYTES.exec(unit)?.[1];
  return prefix ? 1024 ** ("kmgt".indexOf(prefix.toLowerCase()) + 1) : 1;
}
