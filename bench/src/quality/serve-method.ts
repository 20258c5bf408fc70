// Serves a baseline or a scorer to the benchmark: one JSON line in and one out. See method-process.ts.
import { createInterface } from "node:readline";
import { shrink } from "@keepline/core";
import { SCORERS, type Scorer } from "@keepline/core/protocol";
import { createModels, describeModelEvent, MODEL_NAMES } from "@keepline/models";
import { cachedModels } from "../fit/cached-models.ts";
import { loadFolds, type Split } from "../fit/folds.ts";
import { bm25Chunks, firstAndLast } from "./baselines.ts";
import { type Greeting, oneLineJson, type Reply, type Request, SPLITS } from "./method-process.ts";

type Method = Greeting & { run(request: Request): string | Promise<string> };

/** Fixed, so that runs repeat exactly. */
const REF = "kl_507183924660138257904";

async function engine(scorer: Scorer, heldOut: Split | undefined): Promise<Method> {
  const weightsFor = heldOut && loadFolds(heldOut);
  let note = weightsFor
    ? `each case is scored with weights fitted without its ${heldOut}`
    : "scored with the committed weights, which flatter any case that they were fitted on";
  const models = createModels({
    onEvent(event) {
      if (event.type === "progress") console.error(describeModelEvent(event));
      if (event.type === "failed") note = event.cause;
    },
  });
  const available = await models.preload(scorer === "fast" ? [] : MODEL_NAMES);
  let current = { id: "", models: cachedModels(models) };
  return {
    available,
    note,
    async run({ case: item, budget }) {
      const { id, output, tool, args, intent } = item;
      // Only a case's first setting is timed, so the others may reuse what the model read for it.
      if (id !== current.id) current = { id, models: cachedModels(models) };
      const options = { models: current.models, weights: weightsFor?.({ ...item, evidence: [] }) };
      return (await shrink({ output, tool, args, intent, budget, scorer, ref: REF }, options)).text;
    },
  };
}

function baseline(name: string | undefined): Method {
  return {
    available: true,
    run: ({ case: { output, intent = "" }, budget = 0 }) =>
      name === "bm25-chunks" ? bm25Chunks(output, intent, budget) : firstAndLast(output, budget),
  };
}

const reply = (line: Greeting | Reply) => console.log(oneLineJson(line));

const [name, split] = process.argv.slice(2);
const scorer = SCORERS.find((known) => known === name);
const { run, ...greeting } = scorer
  ? await engine(
      scorer,
      SPLITS.find((known) => known === split),
    )
  : baseline(name);
reply(greeting);
for await (const line of createInterface({ input: process.stdin })) {
  const request: Request = JSON.parse(line);
  const start = performance.now();
  const text = await run(request);
  reply({ text, ms: performance.now() - start, peakMegabytes: process.resourceUsage().maxRSS / 1024 });
}
