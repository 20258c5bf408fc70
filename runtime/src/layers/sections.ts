import type { Place, Sentence } from "./layer.ts";
import type { Ranked } from "./pick-facts.ts";

/** A stretch of the source under one heading, or a few paragraphs of it. */
export interface Section extends Place {
  /** "s0", "s1", … */
  id: string;
  /** Of its readable text. */
  tokens: number;
  /** Its best sentence. */
  summary: string;
  /** That sentence's score, from 0 to 1. */
  importance: number;
}

/** A section ends with the first paragraph that takes it past the first size, and in any case at the second. */
const [USUAL_TOKENS, MAX_TOKENS] = [100, 1000];

/** Which sentences form a section depends on the text alone, so an id opens the same one later. */
export function findSections({ sentences, scores }: Ranked): Section[] {
  const sections: Section[] = [];
  let previous: Sentence | undefined;
  for (const [index, sentence] of sentences.entries()) {
    const { text, start, end, message, tokens, isHeading } = sentence;
    let section = sections.at(-1);
    if (!section || !previous || opensSection(sentence, previous, section)) {
      section = { id: `s${sections.length}`, start, end, message, tokens: 0, summary: text, importance: 0 };
      sections.push(section);
    }
    section.end = end;
    section.tokens += tokens;
    const score = scores[index] ?? 0;
    if (!isHeading && score > section.importance)
      Object.assign(section, { summary: text, importance: score });
    previous = sentence;
  }
  return sections;
}

function opensSection(sentence: Sentence, previous: Sentence, section: Section): boolean {
  if (sentence.message !== previous.message || section.tokens >= MAX_TOKENS) return true;
  if (previous.isHeading || sentence.paragraph === previous.paragraph) return false;
  return sentence.isHeading || section.tokens >= USUAL_TOKENS;
}
