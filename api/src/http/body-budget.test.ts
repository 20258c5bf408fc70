import { expect, test } from "vitest";
import { createBodyBudget } from "./body-budget.ts";
import { MEGABYTE } from "./read-body.ts";

test("one workspace's large bodies leave room for another's, and small ones always pass", () => {
  const budget = createBodyBudget(512 * MEGABYTE);
  const send = (workspace: string, count: number) =>
    Array.from({ length: count }, () => ({})).filter((request) =>
      [8, 16].every((megabytes) => !budget.hold(request, workspace, megabytes * MEGABYTE)),
    );
  const flood = send("a", 40);
  expect([flood.length, send("b", 40).length, send("c", 1).length]).toEqual([16, 16, 0]);
  expect(budget.hold({}, "a", MEGABYTE)).toBeUndefined();

  flood.forEach(budget.release);
  expect(send("a", 40)).toHaveLength(16);
});
