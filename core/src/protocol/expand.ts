import type { KeptRange } from "./shrink.ts";

/** What to read from an original. With nothing set, its first page. */
export interface ExpandQuery {
  /** Returns the parts that best answer this, preferring what the view left out. */
  question?: string;
  /** A range such as "120-180", in the numbering that the markers use. */
  lines?: string;
  /** A regular expression (RE2 syntax). Returns matching lines with their neighbours. */
  pattern?: string;
  /** A JSON path such as "items[3].owner". */
  path?: string;
  /** Keeps the rows of a table or JSON array that meet every condition: "status = open and total > 5". */
  where?: string;
  /** "*" counts the rows. A column counts them for each of its values. */
  count?: string;
  /** The column to add up. */
  sum?: string;
  /** The column to order the rows by: "total" or "total desc". */
  sort?: string;
  /** Counted from 1. Without another field, the pages join into the exact original. */
  page?: number;
}

export interface ExpandRequest extends ExpandQuery {
  ref: string;
  scope?: string;
  /** The size of the model request that asked, which prices the extra round trip. */
  contextTokens?: number;
  /** The original, from a client that keeps it in its own store. */
  output?: string;
  /** With `output`: what its view showed. */
  seen?: KeptRange[];
}

export interface Expansion {
  text: string;
  nextPage?: number;
}
