import { noSuchPage, PAGE_LENGTH, pageOf, withNextPageNote } from "../protocol/expand-page.ts";
import type { Expansion } from "../protocol/index.ts";
import { shorten } from "./query-error.ts";

const MAX_HEADING_LENGTH = 4000;

/** One page of a list, under a heading that every page repeats. Entries past that page are never computed. */
export function fillPage(heading: string, entries: Iterable<string>, page = 1): Expansion {
  let current = 1;
  let lines: string[] = [];
  let length = 0;
  const text = () => [shorten(heading, MAX_HEADING_LENGTH), ...lines].join("\n");

  for (const entry of withinPageLength(entries)) {
    if (length > 0 && length + entry.length > PAGE_LENGTH) {
      if (current === page) return withNextPageNote({ text: text(), nextPage: page + 1 });
      current++;
      lines = [];
      length = 0;
    }
    lines.push(entry);
    length += entry.length + 1;
  }
  return current === page ? { text: text() } : noSuchPage(page, current);
}

function* withinPageLength(entries: Iterable<string>): Generator<string> {
  for (const entry of entries) {
    for (let page: number | undefined = 1; page !== undefined; ) {
      const part = pageOf(entry, page);
      yield part.text;
      page = part.nextPage;
    }
  }
}
