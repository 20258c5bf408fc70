import type { Store } from "@keepline/runtime/stores";
import type { Parts } from "./engine.ts";
import type { ReportError } from "./error-reporter.ts";

export interface Context extends Parts {
  /** The user's store. */
  store?: Store;
  /** Where the originals behind views made in this process go: the user's store, or else memory. */
  ownOriginals: Store;
  reportError: ReportError;
}

/** The share of the deadline for reading the store, and again for what follows the engine: a write, a fallback. */
export const SIDE_SHARE = 0.25;
