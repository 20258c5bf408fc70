import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { KeeplineError } from "../keepline-error.ts";
import { ReportQueue } from "./report-queue.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function setUp(answer = async (_events) => {}, waitUntil = undefined) {
  const batches = [];
  const errors = [];
  const send = (events) => {
    batches.push(events);
    return answer(events);
  };
  const queue = new ReportQueue({
    send,
    timeoutMs: 4000,
    reportError: (error) => errors.push(error),
    waitUntil,
  });
  const add = (count, fields = {}) => {
    for (let n = 0; n < count; n++) queue.add({ type: "result", ...fields });
  };
  return { queue, batches, errors, add, sizes: () => batches.map((batch) => batch.length) };
}

const down = () => Promise.reject(new KeeplineError("network_error", "down"));

it("sends after two seconds, or at fifty events", async () => {
  const { add, sizes } = setUp();
  add(49);
  await vi.advanceTimersByTimeAsync(1990);
  expect(sizes()).toEqual([]);
  await vi.advanceTimersByTimeAsync(20);
  add(120);
  await vi.advanceTimersByTimeAsync(1);
  expect(sizes()).toEqual([49, 50, 50, 20]);
});

it("sends what the model saw after a fallback at once, and first", async () => {
  const { add, batches } = setUp();
  add(3);
  add(1, { replayKey: "key" });
  await vi.advanceTimersByTimeAsync(1);
  expect(batches[0].map(({ replayKey }) => replayKey)).toEqual(["key", undefined, undefined, undefined]);
});

it("includes in a flush what is queued during it", async () => {
  const { queue, add, sizes } = setUp(() => new Promise((resolve) => setTimeout(resolve, 100)));
  add(1);
  const flushed = queue.flush().then(sizes);
  await vi.advanceTimersByTimeAsync(50);
  add(2);
  await vi.advanceTimersByTimeAsync(200);
  expect(await flushed).toEqual([1, 2]);
});

it("tries a failed batch again with the same ids, ever less often, and says so once", async () => {
  const { add, batches, errors } = setUp(down);
  add(60);
  await vi.advanceTimersByTimeAsync(61_000);
  expect(batches).toHaveLength(6);
  expect(batches.at(-1)).toEqual(batches[0]);
  expect(errors).toHaveLength(1);
});

it("halves a refused batch until only the bad event is lost", async () => {
  const accepted = [];
  const { add, errors } = setUp(async (events) => {
    if (events.length > 10) throw new KeeplineError("body_too_large", "too large", { status: 413 });
    if (events.some(({ bad }) => bad)) throw new KeeplineError("invalid_request", "bad", { status: 400 });
    accepted.push(...events);
  });
  add(1, { bad: true });
  add(49);
  await vi.advanceTimersByTimeAsync(1);
  expect(accepted).toHaveLength(49);
  expect(errors.map(({ code }) => code)).toEqual(["reports_dropped"]);
});

it("is bounded, keeps fallbacks before counts, and counts every drop", async () => {
  const { add, batches, errors } = setUp();
  add(1, { replayKey: "key" });
  add(20_000);
  await vi.advanceTimersByTimeAsync(1);
  const sent = batches.flat();
  expect(sent[0].replayKey).toBe("key");
  expect(errors[0].message).toContain(`${20_001 - sent.length}, as the queue was full`);
});

it("drops only the report that is larger than the queue", async () => {
  const { add, sizes, errors } = setUp();
  add(3, { replayKey: "key" });
  add(1, { replayKey: "key", output: "x".repeat(2 ** 25) });
  await vi.advanceTimersByTimeAsync(1);
  expect(sizes()).toEqual([3]);
  expect(errors[0].message).toContain("Dropped reports: 1,");
});

it("gives up at a shutdown, says what was lost, and leaves no timer", async () => {
  const { queue, add, errors } = setUp(down);
  add(3);
  await Promise.all([queue.shutdown(), queue.shutdown(), vi.advanceTimersByTimeAsync(1)]);
  expect(errors.map(({ message }) => message)).toEqual([
    "Reports will be sent later. down",
    expect.stringContaining("3, as they could not be sent"),
  ]);
  expect(vi.getTimerCount()).toBe(0);
});

it("keeps a serverless host waiting until the batch is sent", async () => {
  let sizesWhenDone: number[];
  const { add, sizes } = setUp(undefined, (sending) => sending.then(() => (sizesWhenDone = sizes())));
  add(1);
  await vi.advanceTimersByTimeAsync(2010);
  expect(sizesWhenDone).toEqual([1]);
});

it("still sends where the host's waitUntil throws", async () => {
  const { add, sizes, errors } = setUp(undefined, () => {
    throw new TypeError("Illegal invocation");
  });
  add(2);
  await vi.advanceTimersByTimeAsync(2010);
  expect(sizes()).toEqual([2]);
  expect([...new Set(errors)]).toMatchObject([{ code: "wait_until_failed" }]);
});
