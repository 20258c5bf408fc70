import { expect, test } from "vitest";
import { createFairQueue } from "./fair-queue.ts";

const jobs = (owner: string, count: number, weight = 1) =>
  Array.from({ length: count }, (_, id) => ({ owner, weight, id }));
const takeOwners = (queue: ReturnType<typeof createFairQueue>, count: number) =>
  Array.from({ length: count }, () => queue.take(() => true)?.owner).join("");

test("a latecomer shares equally with one who has many jobs waiting", () => {
  const queue = createFairQueue(1000);
  jobs("a", 100).forEach(queue.add);
  expect(takeOwners(queue, 20)).toBe("a".repeat(20));
  jobs("b", 3).forEach(queue.add);
  expect(takeOwners(queue, 7)).toBe("bababaa");
});

test("shares are of work, also for one who sends a large job at a time", () => {
  const queue = createFairQueue(1000);
  jobs("s", 100).forEach(queue.add);
  queue.add(jobs("L", 1, 5)[0]);
  expect(takeOwners(queue, 2)).toBe("sL");
  queue.add(jobs("L", 1, 5)[0]);
  expect(takeOwners(queue, 6)).toBe("sssssL");
});

test("when full, drops the newest jobs of whoever has the most", () => {
  const queue = createFairQueue(10);
  const flood = jobs("a", 11);
  expect(flood.flatMap(queue.add)).toEqual([flood[10]]);
  expect(queue.add(jobs("b", 1, 2)[0])).toEqual([flood[9], flood[8]]);
  expect(queue.size()).toBe(9);
});

test("passes over a job that cannot run yet, and forgets a removed one", () => {
  const queue = createFairQueue(100);
  const [heavy, removed, light] = [...jobs("a", 1, 50), ...jobs("a", 2)];
  for (const job of [heavy, removed, light]) queue.add(job);
  queue.remove(removed);
  expect([queue.take(({ weight }) => weight < 10), queue.take(() => true), queue.take(() => true)]).toEqual([
    light,
    heavy,
    undefined,
  ]);
});
