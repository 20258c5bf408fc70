import { expect, test } from "vitest";
import { groupCommit } from "./group-commit.ts";

function setUp(fail: (items: number[]) => unknown = () => undefined) {
  const batches: string[] = [];
  const commit = groupCommit<number, number>({
    share: () => 1 / 4,
    async write(group, items) {
      batches.push(`${group}:${items}`);
      if (fail(items)) throw fail(items);
      return items.map((item) => item * 10);
    },
  });
  return { batches, commit };
}

test("items of a group that come together share bounded batches, and each gets its own result", async () => {
  const { batches, commit } = setUp();
  const results = await Promise.all([...[1, 2, 3, 4, 5].map((item) => commit("a", item)), commit("b", 6)]);
  expect(results).toEqual([10, 20, 30, 40, 50, 60]);
  expect(batches.sort()).toEqual(["a:1,2,3,4", "a:5", "b:6"]);
});

test("a bad item fails alone", async () => {
  const { commit } = setUp((items) => items.includes(2) && new Error("bad"));
  const results = await Promise.allSettled([1, 2, 3].map((item) => commit("a", item)));
  expect(results).toMatchObject([{ value: 10 }, { reason: { message: "bad" } }, { value: 30 }]);
});

test("a lost database fails all that wait, with no second try of a commit that may have happened", async () => {
  const { batches, commit } = setUp(() => Object.assign(new Error("lost"), { code: "CONNECTION_CLOSED" }));
  const results = await Promise.allSettled([1, 2, 3, 4, 5].map((item) => commit("a", item)));
  expect(results.map(({ status }) => status)).toEqual(Array(5).fill("rejected"));
  expect(batches).toEqual(["a:1,2,3,4"]);
});
