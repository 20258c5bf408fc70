import type { Outcome, Setting } from "./measure-quality.ts";
import type { MethodName } from "./method-process.ts";

export interface Figure {
  kept: number;
  removed: number;
}

export const distinct = <T>(values: T[]): T[] => [...new Set(values)];
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** The mean of the suites' figures, so that a large suite weighs no more than a small one. */
export function figureOf(outcomes: Outcome[], method: MethodName, setting: Setting): Figure | undefined {
  const own = outcomes.filter((outcome) => outcome.method === method && outcome.setting === setting);
  if (own.length === 0) return undefined;
  const suites = distinct(own.map(({ suite }) => suite)).map((name) =>
    own.filter(({ suite }) => suite === name),
  );
  const mean = (figure: (suite: Outcome[]) => number) => sum(suites.map(figure)) / suites.length;
  return {
    kept: mean((suite) => suite.filter(({ kept }) => kept).length / suite.length),
    removed: mean(
      (suite) =>
        1 -
        sum(suite.map(({ tokensAfter }) => tokensAfter)) / sum(suite.map(({ tokensBefore }) => tokensBefore)),
    ),
  };
}

export function timeOf(outcomes: Outcome[], method: MethodName, quantile: number): number | undefined {
  const times = outcomes.flatMap((outcome) => (outcome.method === method ? (outcome.ms ?? []) : []));
  return times.sort((a, b) => a - b)[Math.ceil(quantile * times.length) - 1];
}
