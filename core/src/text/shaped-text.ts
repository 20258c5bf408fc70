import { lastAtMost, type Range } from "./ranges.ts";

/** A text put together from parts of a source, which remembers where each part came from. */
export class ShapedText {
  text = "";
  readonly #starts: number[] = [];
  readonly #sourceStarts: number[] = [];
  readonly #sourceEnds: number[] = [];

  /** Appends what stands for a range of the source. */
  copy(part: string, sourceStart: number, sourceEnd = sourceStart + part.length): void {
    if (part === "") return;
    this.#starts.push(this.text.length);
    this.#sourceStarts.push(sourceStart);
    this.#sourceEnds.push(sourceEnd);
    this.text += part;
  }

  /** Appends layout that the source does not hold as text, such as a line break. */
  insert(layout: string): void {
    const at = this.#sourceEnds.at(-1) ?? 0;
    this.copy(layout, at, at);
  }

  toSource({ start, end }: Range): Range {
    let first = lastAtMost(this.#starts, start);
    const last = lastAtMost(this.#starts, end - 1);
    while (first < last && this.#sourceStarts[first] === this.#sourceEnds[first]) first++;
    const endsPart = end === (this.#starts[last + 1] ?? this.text.length);
    return {
      start: this.#offsetIn(first, start),
      end: endsPart ? this.#sourceEnds[last]! : this.#offsetIn(last, end),
    };
  }

  #offsetIn(part: number, offset: number): number {
    const into = Math.max(0, offset - this.#starts[part]!);
    return Math.min(this.#sourceStarts[part]! + into, this.#sourceEnds[part]!);
  }
}
