import type { ModelName, ModelSource } from "@keepline/core";
import { createModels, type ModelEvent } from "@keepline/models";
import type { Config } from "../config.ts";
import { attachToParent, tellParent } from "../fork-worker.ts";
import { type TaskName, tasks } from "./tasks.ts";

export interface EngineSettings extends Pick<Config, "modelDir" | "hubUrl" | "offline"> {
  /** The models to load before the first task. */
  required: readonly ModelName[];
}

export interface Assignment {
  task: TaskName;
  input: unknown;
  useModels: boolean;
}

export type EngineOrder = Assignment | { load: ModelName };

export type EngineReport =
  { ready: true } | { loading: ModelName } | { event: ModelEvent } | { result: unknown } | { error: unknown };

const report: (message: EngineReport) => void = tellParent;

const { required, modelDir, hubUrl, offline } = attachToParent<EngineSettings>(async () => {
  await models.close();
  process.exit();
});
const models = createModels({
  dir: modelDir,
  hubUrl,
  download: !offline,
  onEvent: (event) => report({ event }),
});

const requested = new Set(required);
const source: ModelSource = {
  get(name) {
    if (!requested.has(name)) report({ loading: name });
    requested.add(name);
    return models.get(name);
  },
};

process.on("message", async (order: EngineOrder) => {
  if ("load" in order) return source.get(order.load);
  try {
    report({
      result: await tasks[order.task](order.input as never, order.useModels ? { models: source } : {}),
    });
  } catch (error) {
    report({ error });
  }
});

await models.preload(required);
report({ ready: true });
