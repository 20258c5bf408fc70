import { expect, it } from "vitest";
import type { Case } from "../cases/index.ts";
import { figureOf, timeOf } from "./figures.ts";
import { measureQuality } from "./measure-quality.ts";
import type { MethodProcess } from "./method-process.ts";

const caseOf = (suite: string, words: number): Case => ({
  id: `${suite}-${words}`,
  suite,
  group: suite,
  output: `${"word ".repeat(words - 1)}needle`,
  evidence: ["needle"],
});

it("cuts views at the budget, weighs suites alike, times each output once and hides the evidence", async () => {
  const passesWhole: MethodProcess = {
    name: "fast",
    available: true,
    async run(request) {
      expect(request.case).not.toHaveProperty("evidence");
      return { text: request.case.output, ms: request.case.output.length };
    },
    stop() {},
  };
  const cases = [caseOf("short", 100), caseOf("short", 100), caseOf("short", 200), caseOf("long", 1200)];
  const outcomes = await measureQuality(cases, [passesWhole], () => {});

  expect(figureOf(outcomes, "fast", 600)).toEqual({ kept: 0.5, removed: 0.25 });
  expect(figureOf(outcomes, "fast", "default")).toEqual({ kept: 1, removed: 0 });
  expect(timeOf(outcomes, "fast", 0.5)).toBe(cases[2].output.length);
});
