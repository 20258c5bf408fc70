import type { View } from "@keepline/core/protocol";
import { LRUCache } from "lru-cache";
import { type Decision, type KeyedResult, toDecision, toView } from "./stored-decisions.ts";

const MAX_BYTES = 64 * 2 ** 20;
const ENTRY_BYTES = 400;
const RANGE_BYTES = 64;

/** What this process has shown to models. It answers before any store or server is asked. */
export class RecentDecisions {
  readonly #pending = new Map<string, Promise<View>>();
  readonly #made = new LRUCache<string, Decision>({
    maxSize: MAX_BYTES,
    sizeCalculation: ({ text = "", kept }) => ENTRY_BYTES + 2 * text.length + RANGE_BYTES * kept.length,
  });

  /** The view that was decided, or is being decided. */
  find({ key, output }: KeyedResult): View | Promise<View> | undefined {
    const decision = this.#made.get(key);
    return decision ? toView(decision, output) : this.#pending.get(key);
  }

  /** Callers that ask for the same result in the meantime find this one decision. */
  async add({ key, output }: KeyedResult, deciding: Promise<View>): Promise<View> {
    this.#pending.set(key, deciding);
    try {
      const view = await deciding;
      this.#made.set(key, toDecision(view, output));
      return view;
    } finally {
      this.#pending.delete(key);
    }
  }
}
