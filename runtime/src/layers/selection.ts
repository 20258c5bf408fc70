import { countTokens } from "@keepline/core";
import type { Part, Sentence } from "./layer.ts";

export const entityKey = ({ text }: Part) => text.toLowerCase();

/** The sentences chosen so far, with what they cost and which entities they hold. */
export class Selection {
  tokens = 0;
  readonly entities = new Set<string>();

  readonly #chosen = new Set<Sentence>();
  readonly #texts = new Set<string>();
  readonly #messages = new Set<number | undefined>();
  readonly #headings = new Map<Sentence, Sentence>();
  readonly #labelTokens = new Map<string | undefined, number>();

  constructor(sentences: readonly Sentence[]) {
    const byStart = new Map<number, Sentence>();
    for (const sentence of sentences) {
      const { message, start, under, role } = sentence;
      const heading = under === undefined ? undefined : byStart.get(under);
      if (heading && heading.message === message) this.#headings.set(sentence, heading);
      byStart.set(start, sentence);
      if (role !== undefined && !this.#labelTokens.has(role))
        this.#labelTokens.set(role, countTokens(`${role}:`));
    }
  }

  has(sentence: Sentence): boolean {
    return this.#chosen.has(sentence);
  }

  /** What adding a sentence would cost, with its heading and speaker. One that is already said costs Infinity. */
  costOf(sentence: Sentence): number {
    if (this.#texts.has(sentence.text)) return Number.POSITIVE_INFINITY;
    const heading = this.#headings.get(sentence);
    const label = this.#messages.has(sentence.message) ? 0 : (this.#labelTokens.get(sentence.role) ?? 0);
    return sentence.tokens + label + (heading && !this.has(heading) ? heading.tokens : 0);
  }

  /** Adds a sentence if the selection then stays within `limit` tokens, and says whether it did. */
  add(sentence: Sentence, limit: number): boolean {
    const cost = this.costOf(sentence);
    if (this.tokens + cost > limit) return false;
    this.tokens += cost;
    this.#texts.add(sentence.text);
    this.#messages.add(sentence.message);
    for (const added of [sentence, this.#headings.get(sentence) ?? sentence]) {
      this.#chosen.add(added);
      for (const entity of added.entities) this.entities.add(entityKey(entity));
    }
    return true;
  }
}
