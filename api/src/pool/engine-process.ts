import { once } from "node:events";
import type { ModelName } from "@keepline/core";
import type { ModelEvent } from "@keepline/models";
import { forkWorker } from "../fork-worker.ts";
import type { Assignment, EngineOrder, EngineReport, EngineSettings } from "./engine-worker.ts";

export type EngineProcess = ReturnType<typeof startEngineProcess>;

const STOP_DEADLINE_MS = 2000;

/** One worker process, which runs one task at a time. Whatever waits on it rejects when it ends. */
export function startEngineProcess(settings: EngineSettings, onModelEvent: (event: ModelEvent) => void) {
  const child = forkWorker(new URL("./engine-worker.ts", import.meta.url), settings);
  let waiting: { resolve(result: unknown): void; reject(error: unknown): void };
  const nextReport = () =>
    new Promise((resolve, reject) => {
      waiting = { resolve, reject };
    });
  const models = new Map<ModelName, ModelEvent["type"]>();
  const kill = () => child.kill("SIGKILL");

  const exited = new Promise<void>((resolve) => {
    child.once("close", (code, signal) => {
      waiting.reject(new Error(`A worker ended with ${signal ?? code}.`));
      resolve();
    });
  });
  child.on("error", kill);
  child.on("message", (report: EngineReport) => {
    if ("loading" in report) models.set(report.loading, "progress");
    else if ("event" in report) {
      models.set(report.event.model, report.event.type);
      onModelEvent(report.event);
    } else if ("error" in report) waiting.reject(report.error);
    else waiting.resolve("result" in report ? report.result : undefined);
  });

  return {
    ready: nextReport(),
    exited,
    kill,
    isAlive: () => child.connected && !child.killed,
    has: (model: ModelName) => models.get(model) === "ready",
    isLoading: () => [...models.values()].includes("progress"),
    load: (model: ModelName) => void child.send({ load: model } satisfies EngineOrder),
    run(assignment: Assignment): Promise<unknown> {
      child.send(assignment);
      return nextReport();
    },
    /** Lets it give up a download in good order first. */
    async stop(): Promise<void> {
      if (child.exitCode !== null || child.signalCode !== null) return;
      const deadline = setTimeout(kill, STOP_DEADLINE_MS);
      if (child.connected) child.disconnect();
      await once(child, "exit");
      clearTimeout(deadline);
    },
  };
}
