import { once } from "node:events";
import { createRef } from "@keepline/core/protocol";
import { createModels } from "@keepline/models";
import { failedBuildLog, requires } from "@keepline/testing";
import { pino } from "pino";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { readConfig } from "../config.ts";
import { watchChildren } from "../testing/watch-children.ts";
import { createPool, POOL_LIMITS } from "./pool.ts";

const models = createModels();
const hasModel = requires("the english model (a download)", await models.preload(["english"]));
await models.close();

const childrenRunning = watchChildren();
const limits = { ...POOL_LIMITS };
const pool = createPool(readConfig({ KEEPLINE_WORKERS: "1" }), pino({ level: "silent" }), limits);
const input = {
  output: failedBuildLog(1, 10_000),
  ref: createRef(),
  intent: "why did the build fail?",
  budget: 300,
};
const shrink = (owner = "a", signal?: AbortSignal) => pool.run(owner, "shrink", input, { signal });

/** Stands for any job that would run for long: a stopped worker never finishes. */
function stallWorker() {
  const [worker] = childrenRunning("engine-worker");
  process.kill(worker.pid, "SIGSTOP");
  return worker;
}

beforeAll(pool.start);
beforeEach(() => void Object.assign(limits, POOL_LIMITS));
afterAll(pool.stop);

test("drops the waiting job of a caller who has gone, and stops the running one", async () => {
  limits.abandonedGraceMs = 10;
  const worker = stallWorker();
  const caller = new AbortController();
  const abandoned = Promise.allSettled([shrink("a", caller.signal), shrink("a", caller.signal)]);
  expect(pool.waiting()).toBe(1);
  caller.abort(new Error("gone"));
  expect(pool.waiting()).toBe(0);
  expect(await abandoned).toMatchObject(Array(2).fill({ reason: { message: "gone" } }));

  expect(await once(worker, "exit")).toEqual([null, "SIGKILL"]);
  expect((await shrink()).mode).toBe("trimmed");
});

test("refuses a flood and a long wait with a retry time, and still takes another workspace's job", async () => {
  const worker = stallWorker();
  const running = shrink();
  Object.assign(limits, { refuseAfterMs: 20 });
  await expect(shrink()).rejects.toMatchObject({ code: "overloaded", status: 503, retryAfterSeconds: 2 });

  Object.assign(limits, POOL_LIMITS, { jobWeight: limits.capacity / 4 });
  const flood = Promise.allSettled(Array.from({ length: 10 }, () => shrink()));
  const other = shrink("b");
  process.kill(worker.pid, "SIGCONT");
  expect((await flood).map(({ status }) => status)).toEqual([
    ...Array(2).fill("fulfilled"),
    ...Array(8).fill("rejected"),
  ]);
  expect([(await running).mode, (await other).mode]).toEqual(["trimmed", "trimmed"]);
});

test("fails only the job of a worker that dies", async () => {
  const worker = stallWorker();
  const [doomed, next] = [shrink(), shrink()];
  process.kill(worker.pid, "SIGKILL");
  await expect(doomed).rejects.toThrow("A worker ended with SIGKILL.");
  expect((await next).mode).toBe("trimmed");
});

test.runIf(hasModel)(
  "scores with the model once it has loaded, and without it for a job that waited too long",
  async () => {
    await expect.poll(pool.scorer, { timeout: 30_000 }).toBe("balanced");
    expect((await shrink()).scorer).toBe("balanced");
    limits.degradeAfterMs = 0;
    const views = [shrink(), shrink()];
    expect(pool.scorer()).toBe("fast");
    expect(await Promise.all(views)).toMatchObject([{ scorer: "fast" }, { scorer: "fast" }]);
  },
);
