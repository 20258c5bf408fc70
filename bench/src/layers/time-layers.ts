import { compress } from "@keepline/runtime/layers";
import { tokenize } from "../cases/index.ts";

const MAX_TEXTS = 200;

/** Each text is timed once, since the engine remembers the counts of text that it has seen. The first half only warms up. */
async function medianMs(texts: string[], work: (text: string) => unknown): Promise<number> {
  const times: number[] = [];
  for (const text of texts) {
    const startedAt = performance.now();
    await work(text);
    times.push(performance.now() - startedAt);
  }
  const warm = times.slice(texts.length >> 1).sort((a, b) => a - b);
  return warm[warm.length >> 1] ?? Number.NaN;
}

/** The median time for all three layers on pieces of about this many tokens, beside that of only tokenising them. */
export async function timeLayers(prose: string, tokens: number): Promise<Record<string, number>> {
  const length = Math.round((tokens * prose.length) / tokenize(prose).length);
  const count = Math.min(MAX_TEXTS, Math.floor(prose.length / length));
  const step = Math.floor(prose.length / count);
  const texts = Array.from({ length: count }, (_, index) => prose.slice(index * step, index * step + length));

  const [ms, baselineMs] = [await medianMs(texts, compress), await medianMs(texts, tokenize)];
  const rounded = (value: number) => Number(value.toPrecision(3));
  return {
    "compress ms": rounded(ms),
    "gpt-tokenizer ms": rounded(baselineMs),
    ratio: rounded(ms / baselineMs),
  };
}
