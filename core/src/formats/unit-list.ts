import type { Range } from "../text/ranges.ts";
import { splitLong } from "../text/sentences.ts";
import { createUnit, type Unit } from "./document.ts";

/** Lines are kept or cut whole, up to a length that would crowd everything else out of a view. */
const MAX_LINE_CHARS = 700;

/** Collects the units of a text, in order. */
export class UnitList {
  readonly units: Unit[] = [];
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }

  /** Adds a range as one unit, or a long one as pieces, and returns the index of the first. */
  add(range: Range, traits: Partial<Unit>, maxChars = MAX_LINE_CHARS): number {
    const first = this.units.length;
    if (range.end - range.start <= maxChars) return this.units.push(createUnit(this.text, range, traits)) - 1;
    // The start of a line says whose it is: a file, a time, a row's key.
    const rest = { ...traits, role: "text", needs: first } as const;
    for (const piece of splitLong(this.text, range, maxChars)) {
      this.units.push(createUnit(this.text, piece, this.units.length === first ? traits : rest));
    }
    return first;
  }
}

/** Deeper nesting is treated as flat, so that no unit needs an endless chain of others. */
const MAX_DEPTH = 24;

/** The open headings or blocks above the current line. */
export class Ancestors {
  readonly #open: { level: number; unit: number }[] = [];

  get depth(): number {
    return this.#open.length;
  }

  /** The nearest open unit, or -1. */
  get nearest(): number {
    return this.#open.at(-1)?.unit ?? -1;
  }

  /** Closes everything at this level or deeper, and returns the nearest that stays open. */
  closeAt(level: number): number {
    while (this.#open.length > 0 && this.#open.at(-1)!.level >= level) this.#open.pop();
    return this.nearest;
  }

  open(level: number, unit: number): void {
    if (this.#open.length < MAX_DEPTH) this.#open.push({ level, unit });
  }
}
