import { countTokens, shrink } from "@keepline/core";
import { createRef, SCORERS } from "@keepline/core/protocol";
import { createModels, MODEL_NAMES } from "@keepline/models";
import { compress } from "@keepline/runtime/layers";
import { readInput } from "../read-input.ts";
import { report } from "../report.ts";
import { printTable } from "./print-table.ts";
import { fileCall } from "./shrink.ts";

const BUDGETS = [undefined, 2000, 600];
const RUNS = 3;

/** Always measures this machine's engine: it sends nothing, stores nothing and downloads no model. */
export async function benchmark(
  file: string,
  { intent, encoding, json }: { intent?: string; encoding: string; json?: boolean },
): Promise<void> {
  const output = await readInput(file, encoding);
  const tokensBefore = countTokens(output);
  const results: { method: string; tokens: number; ms: number }[] = [];

  const models = createModels({ download: false });
  try {
    await models.preload(MODEL_NAMES);
    for (const scorer of SCORERS) {
      for (const budget of BUDGETS) {
        const [view, ms] = await time(() =>
          shrink({ output, ...fileCall(file), ref: createRef(), intent, budget, scorer }, { models }),
        );
        if (view.scorer !== scorer) continue;
        const size = budget ? `budget ${budget}` : "size chosen";
        results.push({ method: `shrink, ${scorer}, ${size}`, tokens: view.tokensAfter, ms });
      }
    }
  } finally {
    await models.close();
  }

  try {
    const [{ layers }, ms] = await time(() => compress(output, { query: intent }));
    for (const layer of [1, 2] as const)
      results.push({ method: `compress, layer ${layer}`, tokens: layers[layer].tokens, ms });
  } catch (error) {
    report(error);
  }

  if (json) return console.log(JSON.stringify({ file, tokensBefore, results }));
  console.log(
    `${file}: ${tokensBefore.toLocaleString("en")} tokens. Times are the median of ${RUNS} runs.\n`,
  );
  const percentRemoved = (tokens: number) => Math.round(100 * (1 - tokens / tokensBefore)) || 0;
  printTable(
    results.map(({ method, tokens, ms }) => ({ method, tokens, "% removed": percentRemoved(tokens), ms })),
  );
}

/** A first run, which pays for compiling the code, is not counted. */
async function time<T>(work: () => Promise<T>): Promise<[result: T, medianMs: number]> {
  const result = await work();
  const times: number[] = [];
  while (times.length < RUNS) {
    const start = performance.now();
    await work();
    times.push(Math.round(performance.now() - start));
  }
  return [result, times.sort((a, b) => a - b)[RUNS >> 1] ?? 0];
}
