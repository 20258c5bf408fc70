import { wholeCharacter } from "../text/ranges.ts";
import type { ExpandQuery, Expansion } from "./expand.ts";
import { isPageQuery } from "./expand-query.ts";

/** In UTF-16 units: about 4,000 tokens of English, and under clients' limits on a tool result in any script. */
export const PAGE_LENGTH = 16_000;
/** How far a page's end moves back to meet the end of a line. */
const SLACK = 1000;
const STRIDE = PAGE_LENGTH - SLACK;

/** One page of a text. Pages 1, 2, … join into it exactly. */
export function pageOf(text: string, page = 1): Expansion {
  const pages = Math.max(1, Math.ceil(text.length / STRIDE));
  if (page > pages) return noSuchPage(page, pages);
  const slice = text.slice(pageEnd(text, page - 1), pageEnd(text, page));
  return page < pages ? { text: slice, nextPage: page + 1 } : { text: slice };
}

/**
 * What a model reads as the tool's result. A page of the original holds nothing else, so this adds how to go on;
 * other answers say that themselves.
 */
export function expansionForModel(query: ExpandQuery, expansion: Expansion): string {
  return (isPageQuery(query) ? withNextPageNote(expansion) : expansion).text;
}

export function withNextPageNote({ text, nextPage }: Expansion): Expansion {
  if (nextPage === undefined) return { text };
  return { text: `${text}\n[More follows: repeat this call with page ${nextPage}.]`, nextPage };
}

export function noSuchPage(page: number, pages: number): Expansion {
  return { text: `[There is no page ${page}: the last is page ${pages}.]` };
}

/** Depends on no earlier page, so the last page of a huge text costs no more than the first. */
function pageEnd(text: string, page: number): number {
  const end = page * STRIDE;
  if (page === 0 || end >= text.length) return end;
  const lineEnd = text.slice(end - SLACK, end).lastIndexOf("\n");
  return lineEnd === -1 ? wholeCharacter(text, end) : end - SLACK + lineEnd + 1;
}
