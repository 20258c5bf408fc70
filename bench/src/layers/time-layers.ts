import { countTokens } from "@keepline/core";
import { compress } from "@keepline/runtime/layers";

const ROUNDS = 7;

async function medianMs(texts: string[], work: (text: string) => unknown): Promise<number> {
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    for (const text of texts) {
      const startedAt = performance.now();
      await work(text);
      times.push(performance.now() - startedAt);
    }
  }
  return times.sort((a, b) => a - b)[times.length >> 1] ?? Number.NaN;
}

/** The median time for all three layers, beside that of only counting the same text's tokens. */
export async function timeLayers(texts: string[]): Promise<Record<string, number>> {
  const [ms, countingMs] = [await medianMs(texts, compress), await medianMs(texts, countTokens)];
  const rounded = (value: number) => Number(value.toPrecision(3));
  return { "compress ms": rounded(ms), "counting ms": rounded(countingMs), ratio: rounded(ms / countingMs) };
}
