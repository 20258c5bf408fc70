import FlatQueue from "flatqueue";
import type { Document } from "../formats/document.ts";

/** A unit's worth is its chance over its cost to this power. Below 1, it favours sure things over cheap ones. */
const COST = { exponent: 0.8, floorTokens: 4 };
/** Filling stops after this many units in a row were too large for what is left. */
const MAX_MISFITS = 25;
/** Keeping a unit makes those that need it cheaper. At most this many are looked at again. */
const MAX_REVISITS = 48;

interface Step {
  units: number;
  tokens: number;
  chance: number;
}

/** Chooses units greedily by worth, paying for what each needs beside it and for the markers that it adds. */
export class Picker {
  readonly kept: Uint8Array;
  readonly order: number[] = [];
  readonly chances: Float32Array;
  /** An estimate of the view's size so far. */
  tokens: number;
  /** The sum of the kept units' chances. */
  chance = 0;

  readonly #document: Document;
  readonly #costs: Float32Array;
  readonly #steps: Step[] = [];
  readonly #queue = new FlatQueue<number>();
  /** Linked lists of the units that need each unit. */
  readonly #firstDependent: Int32Array;
  readonly #nextDependent: Int32Array;

  constructor(document: Document, costs: Float32Array, chances: Float32Array) {
    const { units, markerTokens } = document;
    this.#document = document;
    this.#costs = costs;
    this.chances = chances;
    this.kept = new Uint8Array(units.length);
    this.tokens = markerTokens;
    this.#firstDependent = new Int32Array(units.length).fill(-1);
    this.#nextDependent = new Int32Array(units.length);
    for (let at = units.length - 1; at >= 0; at--) {
      const { needs } = units[at]!;
      this.#offer(at);
      if (needs < 0) continue;
      this.#nextDependent[at] = this.#firstDependent[needs]!;
      this.#firstDependent[needs] = at;
    }
  }

  /** Keeps a unit and what it needs, unless that takes the view past `limitTokens`. */
  keep(unit: number, limitTokens: number): boolean {
    if (this.kept[unit]) return true;
    const { tokens, chance } = this.#price(unit);
    if (this.tokens + tokens > limitTokens) return false;
    const first = this.order.length;
    for (let at = unit; at >= 0 && !this.kept[at]; at = this.#document.units[at]!.needs) {
      this.kept[at] = 1;
      this.order.push(at);
    }
    this.tokens += tokens;
    this.chance += chance;
    this.#steps.push({ units: this.order.length - first, tokens, chance });
    for (let at = first; at < this.order.length; at++) this.#offerAround(this.order[at]!);
    return true;
  }

  /** Keeps the worthiest units up to `limitTokens`, while `wants` accepts each one's chance for a token. */
  fill(limitTokens: number, wants: (chancePerToken: number, unit: number) => boolean = () => true): void {
    const misfits: number[] = [];
    for (let inARow = 0; this.#queue.length > 0 && inARow < MAX_MISFITS; ) {
      const offered = this.#queue.peekValue()!;
      const unit = this.#queue.pop()!;
      if (this.kept[unit]) continue;
      const { tokens, chance, priority } = this.#price(unit);
      if (priority > offered) this.#queue.push(unit, priority);
      else if (wants(chance / Math.max(1, tokens), unit) && this.keep(unit, limitTokens)) inARow = 0;
      else {
        misfits.push(unit);
        inARow++;
      }
    }
    for (const unit of misfits) this.#offer(unit);
  }

  /** Undoes the last choices, at least one, until the estimate is within `limitTokens`. */
  shrinkTo(limitTokens: number): void {
    do {
      const step = this.#steps.pop();
      if (!step) return;
      for (const unit of this.order.splice(-step.units)) this.kept[unit] = 0;
      this.tokens -= step.tokens;
      this.chance -= step.chance;
    } while (this.tokens > limitTokens);
  }

  #price(unit: number): { tokens: number; chance: number; priority: number } {
    const { units, markerTokens } = this.#document;
    const { kept } = this;
    let tokens = 0;
    let chance = 0;
    for (let at = unit, child = -2; at >= 0 && !kept[at]; child = at, at = units[at]!.needs) {
      // A unit amid a cut splits it in two, one at its edge shortens it, and one that is all of it ends it.
      const cutBefore = at > 0 && !kept[at - 1] && child !== at - 1;
      const cutAfter = at + 1 < kept.length && !kept[at + 1] && child !== at + 1;
      tokens += this.#costs[at]! + markerTokens * (Number(cutBefore) + Number(cutAfter) - 1);
      chance += this.chances[at]!;
    }
    const priority =
      tokens <= 0 ? Number.NEGATIVE_INFINITY : -chance / (tokens + COST.floorTokens) ** COST.exponent;
    return { tokens, chance, priority };
  }

  #offer(unit: number): void {
    if (this.kept[unit] === 0 && this.#document.units[unit]!.role !== "frame")
      this.#queue.push(unit, this.#price(unit).priority);
  }

  #offerAround(unit: number): void {
    this.#offer(unit - 1);
    this.#offer(unit + 1);
    const below = [unit];
    for (let next = 0; next < below.length; next++) {
      for (let at = this.#firstDependent[below[next]!]!; at >= 0; at = this.#nextDependent[at]!) {
        if (next > 0 && below.length > MAX_REVISITS) return;
        if (this.kept[at]) continue;
        this.#offer(at);
        below.push(at);
      }
    }
  }
}
