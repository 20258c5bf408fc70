import { setTimeout as sleep } from "node:timers/promises";
import type { ModelName } from "@keepline/core";
import { describeModelEvent, MODEL_NAMES, type ModelEvent } from "@keepline/models";
import type { Logger } from "pino";
import type { Config } from "../config.ts";
import { StartError } from "../errors.ts";
import { type EngineProcess, startEngineProcess } from "./engine-process.ts";

const RETRY_START_MS = 1000;
const DEFAULT_MODEL = "english";

/** Keeps the configured number of worker processes alive, and hands over each one that becomes ready. */
export function keepWorkers(config: Config, logger: Logger, onReady: (worker: EngineProcess) => void) {
  const { preload, modelDir, hubUrl, offline } = config;
  const settings = { modelDir, hubUrl, offline, required: preload === "all" ? MODEL_NAMES : [] };
  const running = new Set<EngineProcess>();
  const serving = new Set<EngineProcess>();
  /** Once one worker has a model all load it, so that a request's scorer does not depend on its worker. */
  const wanted = new Set<ModelName>(preload === "default" ? [DEFAULT_MODEL] : []);
  const lastNews = new Map<ModelName, ModelEvent["type"]>();
  let stopping = false;

  function noteModelEvent(event: ModelEvent): void {
    // Every worker reports the same, and a download reports often.
    if (lastNews.get(event.model) === event.type) return;
    lastNews.set(event.model, event.type);
    logger[event.type === "failed" ? "warn" : "info"](describeModelEvent(event));
    if (event.type !== "ready") return;
    wanted.add(event.model);
    for (const worker of serving) worker.load(event.model);
  }

  async function start(): Promise<void> {
    const worker = startEngineProcess(settings, noteModelEvent);
    running.add(worker);
    void worker.exited.then(() => {
      running.delete(worker);
      if (serving.delete(worker)) void replace();
    });
    await worker.ready;
    serving.add(worker);
    for (const model of wanted) worker.load(model);
    onReady(worker);
  }

  async function replace(): Promise<void> {
    if (stopping) return;
    await start().catch(async (error) => {
      if (!stopping) logger.error({ error }, "a worker did not start");
      await sleep(RETRY_START_MS, undefined, { ref: false });
      void replace();
    });
  }

  return {
    async start(): Promise<void> {
      await Promise.all(Array.from({ length: config.workers }, start)).catch((error: Error) => {
        throw new StartError(`Cannot start the engine. ${error.message}`);
      });
    },
    haveDefaultModel: () => serving.size > 0 && [...serving].every((worker) => worker.has(DEFAULT_MODEL)),
    async stop(): Promise<void> {
      stopping = true;
      await Promise.all(Array.from(running, (worker) => worker.stop()));
    },
  };
}
