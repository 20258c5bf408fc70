import type { Part, Place, Source } from "./layer.ts";
import { readSentences } from "./read-sentences.ts";
import { findSections } from "./sections.ts";

/**
 * Opens the section of the source that holds a part of any layer, or that has an id or index. The text is the source's own.
 * Returns `undefined` where the source has no such section.
 *
 * @example drillDown(report, layers[2].parts[0])?.text
 */
export function drillDown(
  source: Source,
  target: Place | string | number,
): (Part & { id: string }) | undefined {
  const sections = findSections({ sentences: readSentences(source), scores: [] });
  const found =
    typeof target === "object"
      ? sections.filter(
          ({ start, end, message }) => message === target.message && start < target.end && target.start < end,
        )
      : sections.filter(({ id }) => id === target || id === `s${target}`);
  const [first] = found;
  if (!first) return undefined;

  const { id, start, message } = first;
  const { end } = found.at(-1) ?? first;
  const text = typeof source === "string" ? source : (source[message ?? 0]?.content ?? "");
  return { id, text: text.slice(start, end), start, end, message };
}
