import { wholeCharacter } from "../text/ranges.ts";

/** A query that cannot be answered. Its message goes to the model, and says what to send instead. */
export class QueryError extends Error {}

const MAX_QUOTED_LENGTH = 80;
const MAX_LISTED = 40;

export function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, wholeCharacter(text, length))}…` : text;
}

export function quote(text: string): string {
  return JSON.stringify(shorten(text, MAX_QUOTED_LENGTH));
}

/** The names that a model can choose from. */
export function listNames(names: readonly string[]): string {
  const more = names.length > MAX_LISTED ? ` and ${names.length - MAX_LISTED} more` : "";
  return names.slice(0, MAX_LISTED).map(quote).join(", ") + more;
}
