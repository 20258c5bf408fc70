import type { Selection, Unit } from "../formats/document.ts";
import type { Link } from "../formats/html.ts";
import { lastAtMost } from "../text/ranges.ts";

const CHARS_PER_TOKEN = 3;

/**
 * Lists the links of the kept text under a page's view, so that no address breaks up a sentence.
 * They get `share` of the budget, those of the most wanted text first.
 */
export function linkLister(text: string, units: readonly Unit[], links: readonly Link[], share: number) {
  const starts = links.map((link) => link.end - 1);
  return ({ order, budgetTokens }: Selection): string => {
    const listed: { link: Link; line: string }[] = [];
    const seen = new Set<string>();
    let charsLeft = budgetTokens * share * CHARS_PER_TOKEN;
    for (const index of order) {
      const { start, end } = units[index]!;
      for (let at = lastAtMost(starts, start - 1) + 1; at < links.length && starts[at]! < end; at++) {
        const link = links[at]!;
        if (seen.has(link.url)) continue;
        seen.add(link.url);
        const line = `\n${text.slice(Math.max(start, link.start), link.end).replace(/^[\s|#^]+/, "")} <${link.url}>`;
        charsLeft -= line.length;
        if (charsLeft >= 0) listed.push({ link, line });
      }
    }
    if (seen.size === 0) return "";
    const cut = seen.size - listed.length;
    const lines = listed.sort((a, b) => a.link.start - b.link.start).map(({ line }) => line);
    return `\n[links${cut > 0 ? `, ${cut} cut` : ""}]${lines.join("")}`;
  };
}
