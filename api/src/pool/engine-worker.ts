import { createModels, MODEL_NAMES, type ModelEvent } from "@keepline/models";
import type { Config } from "../config.ts";
import { attachToParent } from "../fork-worker.ts";
import { type TaskName, tasks } from "./tasks.ts";

export type EngineSettings = Pick<Config, "preload" | "modelDir" | "hubUrl" | "offline">;

export interface Assignment {
  task: TaskName;
  input: unknown;
  useModels: boolean;
}

export type EngineReport = { ready: true } | { event: ModelEvent } | { result: unknown } | { error: unknown };

const report = (message: EngineReport) => process.connected && process.send?.(message);

const { preload, modelDir, hubUrl, offline } = attachToParent<EngineSettings>(async () => {
  await models.close();
  process.exit();
});
const models = createModels({
  dir: modelDir,
  hubUrl,
  download: !offline,
  onEvent: (event) => report({ event }),
});

process.on("message", async ({ task, input, useModels }: Assignment) => {
  try {
    report({ result: await tasks[task](input as never, useModels ? { models } : {}) });
  } catch (error) {
    report({ error });
  }
});

if (preload === "all") await models.preload(MODEL_NAMES);
else if (preload === "default") void models.preload(["english"]);

report({ ready: true });
