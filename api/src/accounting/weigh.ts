import type { Rates } from "@keepline/core/contracts";
import type { Counts } from "./counts.ts";

/** Multiplies each kind of token by its rate. */
export function weigh(counts: Partial<Counts>, rates: Rates) {
  const sum = (input = 0, write = 0, read = 0, output = 0) =>
    input * rates.input + write * rates.cacheWrite + read * rates.cacheRead + output * rates.output;
  return {
    saved: sum(counts.savedInput, counts.savedWrite, counts.savedRead),
    missed: sum(counts.missInput, counts.missWrite, counts.missRead, counts.missOutput),
    definitions: sum(counts.definitionInput, counts.definitionWrite, counts.definitionRead),
    bill: sum(counts.billInput, counts.billWrite, counts.billRead, counts.billOutput),
  };
}
