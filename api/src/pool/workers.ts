import { setTimeout as sleep } from "node:timers/promises";
import { describeModelEvent, type ModelEvent } from "@keepline/models";
import type { Logger } from "pino";
import type { Config } from "../config.ts";
import { StartError } from "../errors.ts";
import { type EngineProcess, startEngineProcess } from "./engine-process.ts";

const RETRY_START_MS = 1000;

/** Keeps the configured number of worker processes alive, and hands over each one that becomes ready. */
export function keepWorkers(config: Config, logger: Logger, onReady: (worker: EngineProcess) => void) {
  const { preload, modelDir, hubUrl, offline } = config;
  const running = new Set<EngineProcess>();
  const withDefaultModel = new Set<EngineProcess>();
  const lastNews = new Map<string, string>();
  let stopping = false;

  function noteModelEvent(worker: EngineProcess, event: ModelEvent): void {
    if (event.type === "ready" && event.model === "english") withDefaultModel.add(worker);
    // Every worker reports the same, and a download reports often.
    if (lastNews.get(event.model) === event.type) return;
    lastNews.set(event.model, event.type);
    logger[event.type === "failed" ? "warn" : "info"](describeModelEvent(event));
  }

  async function start(): Promise<void> {
    const worker: EngineProcess = startEngineProcess({ preload, modelDir, hubUrl, offline }, (event) =>
      noteModelEvent(worker, event),
    );
    running.add(worker);
    void worker.exited.then(() => {
      running.delete(worker);
      withDefaultModel.delete(worker);
    });
    await worker.ready;
    void worker.exited.then(replace);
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
    haveDefaultModel: () => withDefaultModel.size > 0 && withDefaultModel.size === running.size,
    async stop(): Promise<void> {
      stopping = true;
      await Promise.all(Array.from(running, (worker) => worker.stop()));
    },
  };
}
