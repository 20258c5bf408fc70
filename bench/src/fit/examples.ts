import { type ModelSource, readDocument } from "@keepline/core";
import {
  type Analysis,
  addModelFeatures,
  analyse,
  chancesFrom,
  computeFeatures,
  type Features,
  type Network,
  readCall,
  readQuery,
  readWithModel,
} from "@keepline/core/fitting";
import type { Case } from "../cases/index.ts";
import { locateEvidence } from "./labels.ts";
import type { Example } from "./train.ts";

export interface Prepared extends Example {
  source: Case;
  analysis: Analysis;
  modelFeatures?: Features;
}

/** Cases made by rule come from few templates, so their suites count for less. */
const GENERATED = { suites: new Set(["chat-histories", "code-search", "server-logs"]), weight: 0.6 };

/** Runs each case through the engine as far as its features. Every suite weighs the same, whatever its size. */
export function prepare(cases: Case[]): Prepared[] {
  const sizes = new Map<string, number>();
  for (const { suite } of cases) sizes.set(suite, (sizes.get(suite) ?? 0) + 1);
  return cases.map((source) => {
    const { output, intent = "", args, suite } = source;
    const call = readCall(args);
    const analysis = analyse(readDocument(output, { intent, path: call.path }), readQuery(intent, call.text));
    const share = cases.length / sizes.size / (sizes.get(suite) ?? 1);
    return {
      source,
      analysis,
      features: computeFeatures(analysis),
      evidence: locateEvidence(analysis, source.evidence),
      weight: GENERATED.suites.has(suite) ? share * GENERATED.weight : share,
    };
  });
}

export async function addReadings(
  examples: Prepared[],
  lexical: Network,
  models: ModelSource,
): Promise<void> {
  for (const example of examples) {
    const { analysis, features } = example;
    const reading = await readWithModel(
      analysis,
      chancesFrom(analysis, lexical, features),
      "balanced",
      models,
    );
    if (reading) example.modelFeatures = addModelFeatures(analysis, features, reading);
  }
}
