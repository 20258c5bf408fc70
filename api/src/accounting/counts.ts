/**
 * Tokens by the price that applies to them. `Input`: sent once, as far as anyone reported.
 * `Write` and `Read`: written to the prompt cache, and read from it by later requests.
 */
export const MONEY_COUNTS = [
  "savedInput",
  "savedWrite",
  "savedRead",
  "missInput",
  "missWrite",
  "missRead",
  "missOutput",
  "definitionInput",
  "definitionWrite",
  "definitionRead",
  /** The number of amounts above that rest on something unknown. */
  "estimates",
] as const;

/** What a rollup adds up. All are plain sums, so that an event's share can be taken out again. */
export const COUNTS = [
  ...MONEY_COUNTS,
  "calls",
  "trimmedCalls",
  "missedCalls",
  "tokensBefore",
  "tokensAfter",
  "wholeTokens",
  "chargedTokens",
  "timedCalls",
  "slowCalls",
  "latencyMs",
  "expands",
  "expandTokens",
  "repeats",
  "requests",
  "billedRequests",
  "billInput",
  "billWrite",
  "billRead",
  "billOutput",
  "cacheBreaks",
] as const;

export type CountName = (typeof COUNTS)[number];
export type Counts = Record<CountName, number>;

/** Counts to be rolled up at a time, under the names by which they can be selected. */
export interface Posting {
  at: number;
  line: Line;
  counts: Partial<Counts>;
}

export interface Line {
  agent: string;
  tool: string;
  model: string;
  keyId: string;
  /** The call's. Empty for model requests, and for an expand whose call is unknown. */
  reason: string;
}

/** No name holds NUL. */
export function lineKey({ agent, tool, model, keyId, reason }: Line): string {
  return `${agent}\0${tool}\0${model}\0${keyId}\0${reason}`;
}

const NO_COUNTS = Object.fromEntries(COUNTS.map((name) => [name, 0])) as Counts;

export function noCounts(): Counts {
  return { ...NO_COUNTS };
}

export function addCounts(total: Counts, counts: Partial<Counts>, sign = 1): Counts {
  let name: keyof typeof counts;
  for (name in counts) total[name] += sign * (counts[name] ?? 0);
  return total;
}

export function sumCounts(parts: readonly { counts: Partial<Counts> }[]): Counts {
  return parts.reduce((total, { counts }) => addCounts(total, counts), noCounts());
}
