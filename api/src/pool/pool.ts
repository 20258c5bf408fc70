import type { Scorer } from "@keepline/core/protocol";
import type { Logger } from "pino";
import type { Config } from "../config.ts";
import { ApiError } from "../errors.ts";
import type { EngineProcess } from "./engine-process.ts";
import { createFairQueue, type Weighted } from "./fair-queue.ts";
import type { TaskInput, TaskName, TaskResult } from "./tasks.ts";
import { keepWorkers } from "./workers.ts";

/** Weights are in characters of input. */
export const POOL_LIMITS = {
  capacity: 128_000_000,
  /** What any job weighs beyond its text, which caps their number at 2,000. */
  jobWeight: 64_000,
  /** Heavier jobs leave one worker to the others. */
  heavyWeight: 1_000_000,
  /** A job that waited this long runs without models. */
  degradeAfterMs: 1000,
  refuseAfterMs: 15_000,
  killAfterMs: 120_000,
  /** A new worker takes about this long to start, so an abandoned job gets as long to end by itself. */
  abandonedGraceMs: 1000,
};

interface Job extends Weighted {
  start(worker: EngineProcess): Promise<void>;
  refuse(): void;
}

export type Pool = ReturnType<typeof createPool>;

const overloaded = () =>
  new ApiError("overloaded", "The server has more work than it can do.", { retryAfterSeconds: 2 });

/** Runs the engine off the request thread. Under overload it first drops the models, then refuses work. */
export function createPool(config: Config, logger: Logger, limits = POOL_LIMITS) {
  const queue = createFairQueue<Job>(limits.capacity);
  const idle: EngineProcess[] = [];
  const workers = keepWorkers(config, logger, release);
  let heavyJobs = 0;
  let degradedAt = Number.NEGATIVE_INFINITY;

  const isHeavy = (job: Job) => job.weight > limits.heavyWeight;
  const canRun = (job: Job) => !isHeavy(job) || heavyJobs < Math.max(1, config.workers - 1);

  function release(worker: EngineProcess): void {
    idle.push(worker);
    dispatch();
  }

  function dispatch(): void {
    // Loading a model holds a worker up now and then, so the others go first.
    idle.sort((one, other) => Number(other.isLoading()) - Number(one.isLoading()));
    for (let worker = idle.pop(); worker; worker = idle.pop()) {
      if (!worker.isAlive()) continue;
      const job = queue.take(canRun);
      if (!job) return void idle.push(worker);
      if (isHeavy(job)) heavyJobs++;
      void job.start(worker).then(() => {
        if (isHeavy(job)) heavyJobs--;
        release(worker);
      });
    }
  }

  function run<Name extends TaskName>(
    owner: string,
    task: Name,
    input: TaskInput<Name>,
    { signal }: { signal?: AbortSignal } = {},
  ): Promise<TaskResult<Name>> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const queuedAt = performance.now();
      let runningOn: EngineProcess | undefined;
      let deadline = setTimeout(giveUp, limits.refuseAfterMs);

      function giveUp(): void {
        reject(overloaded());
        runningOn?.kill();
        queue.remove(job);
        finish();
      }

      function abandon(): void {
        reject(signal?.reason);
        finish();
        if (!queue.remove(job)) deadline = setTimeout(giveUp, limits.abandonedGraceMs);
      }

      function finish(): void {
        clearTimeout(deadline);
        signal?.removeEventListener("abort", abandon);
      }

      const job: Job = {
        owner,
        weight: limits.jobWeight + textLength(input),
        refuse: giveUp,
        async start(worker) {
          runningOn = worker;
          clearTimeout(deadline);
          deadline = setTimeout(giveUp, limits.killAfterMs);
          const useModels = performance.now() - queuedAt < limits.degradeAfterMs;
          if (!useModels) degradedAt = performance.now();
          await worker
            .run({ task, input, useModels })
            .then((result) => resolve(result as TaskResult<Name>), reject);
          finish();
        },
      };
      signal?.addEventListener("abort", abandon);
      for (const dropped of queue.add(job)) dropped.refuse();
      dispatch();
    });
  }

  return {
    run,
    start: workers.start,
    stop: workers.stop,
    waiting: queue.size,
    /** The scorer that a default request would get now. */
    scorer(): Scorer {
      const isDegraded = queue.size() > 0 && performance.now() - degradedAt < limits.refuseAfterMs;
      return workers.haveDefaultModel() && !isDegraded ? "balanced" : "fast";
    },
  };
}

function textLength(value: unknown): number {
  if (typeof value === "string") return value.length;
  if (typeof value !== "object" || value === null) return 1;
  return Object.values(value).reduce((sum: number, part) => sum + textLength(part), 1);
}
