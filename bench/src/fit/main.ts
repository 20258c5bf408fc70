import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { faker } from "@faker-js/faker/locale/en";
import type { Weights } from "@keepline/core";
import { createModels } from "@keepline/models";
import { loadCases } from "../cases/index.ts";
import { cachedModels } from "./cached-models.ts";
import { addReadings, type Prepared, prepare } from "./examples.ts";
import { foldOf, saveFolds } from "./folds.ts";
import { average, train } from "./train.ts";

const USAGE = `Usage: npm run fit -- <folder of cases>… [--held-out group|suite]

Refits the committed ranker. With --held-out it leaves that alone, and writes the weights that
\`npm run bench\` uses to score each case without its group, or without its suite.`;

const fromRoot = (path: string) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { "held-out": { type: "string" } },
});
const split = values["held-out"];
if (positionals.length === 0 || (split !== undefined && split !== "group" && split !== "suite")) {
  console.error(USAGE);
  process.exit(2);
}

const models = createModels();
if (!(await models.preload(["english", "multilingual"])))
  throw new Error("The fit needs the English and the multilingual model.");

function fit(examples: Prepared[], features: "features" | "modelFeatures") {
  faker.seed(1);
  const usable = examples.flatMap((example) => {
    const rows = example[features];
    return rows && example.evidence.length > 0 ? [{ ...example, features: rows }] : [];
  });
  // Beside a model's time, a second network costs nothing.
  const count = features === "features" ? 1 : 2;
  return average(Array.from({ length: count }, () => train(usable, () => faker.number.float())));
}

const all = prepare(loadCases(...positionals));
console.log(`Fitting on ${all.length} cases.`);
// One ranker picks the windows that the models read for every fold, since reading is most of the time.
const lexical = fit(all, "features");
await addReadings(all, lexical, cachedModels(models, fromRoot(".cache/model-scores.jsonl")));
await models.close();

if (split) {
  const folds: Record<string, Weights> = {};
  for (const fold of new Set(all.map(({ source }) => foldOf(source, split)))) {
    const rest = all.filter(({ source }) => foldOf(source, split) !== fold);
    folds[fold] = { lexical: fit(rest, "features"), withModel: fit(rest, "modelFeatures") };
    console.log(`Fitted without ${split} ${fold}.`);
  }
  saveFolds(folds, split);
} else {
  const weights: Weights = { lexical, withModel: fit(all, "modelFeatures") };
  writeFileSync(fromRoot("core/src/score/weights/ranker.json"), `${JSON.stringify(weights)}\n`);
}
