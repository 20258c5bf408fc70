import { median, timeMs } from "../load/finding.ts";

export type Work = (round: number) => unknown;

const MAX_ROUNDS = 300;
const MIN_ROUNDS = 4;
const ENOUGH_MS = 400;

export const rounded = (value: number) => Number(value.toPrecision(2));

/** The first half of the rounds only warms up. */
async function medianMs(work: Work): Promise<number> {
  const times: number[] = [];
  const until = performance.now() + ENOUGH_MS;
  while (times.length < MIN_ROUNDS || (times.length < MAX_ROUNDS && performance.now() < until))
    times.push(await timeMs(async () => work(times.length)));
  return median(times.slice(times.length >> 1));
}

export async function compare(keepline: Work, baseline: Work) {
  const [own, bare] = [await medianMs(keepline), await medianMs(baseline)];
  return { ms: rounded(own), "baseline ms": rounded(bare), ratio: rounded(own / bare) };
}
