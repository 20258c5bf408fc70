import { expect, test } from "vitest";
import { DAY_MS } from "../ledger/spans.ts";
import { judge, retry } from "./next-level.ts";

const names = { workspaceId: "ws", agent: "coder", tool: "read_log", since: 0, judgedAt: 0, retryAt: null };
const losing = {
  ...names,
  level: "normal",
  trims: 10,
  misses: 3,
  savedTokens: 1000,
  lostTokens: 1001,
} as const;

test("a loss loosens a tool and starts a new count", () => {
  expect(judge(losing, 5)).toMatchObject({
    next: { level: "roomy", since: 5, retryAt: 5 + DAY_MS, trims: 0, lostTokens: 0 },
    change: { from: "normal", to: "roomy", trims: 10, lostTokens: 1001 },
  });
});

test.each([{ trims: 9 }, { misses: 2 }, { lostTokens: 1000 }])("%o is no reason to loosen", (fields) => {
  expect(judge({ ...losing, ...fields }, 5)).toEqual({ next: { ...losing, ...fields, judgedAt: 5 } });
});

test("old gains are forgotten, so that they cannot hide new losses", () => {
  expect(judge({ ...losing, trims: 50, savedTokens: 1e6 }, 5).next).toMatchObject({
    level: "normal",
    savedTokens: 0,
  });
});

test("more room is taken back only once it has been shown to pay", () => {
  const paying = { ...losing, level: "roomy", lostTokens: 0 } as const;
  expect(retry(paying, 5).next).toMatchObject({ level: "normal", retryAt: null });
  for (const unproven of [
    { ...paying, trims: 9 },
    { ...paying, misses: 1, lostTokens: 2000 },
  ]) {
    expect(retry(unproven, 5)).toEqual({ next: { ...unproven, retryAt: 5 + DAY_MS } });
  }
});
