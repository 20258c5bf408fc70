import { distinct, figureOf, timeOf } from "./figures.ts";
import type { Outcome } from "./measure-quality.ts";
import type { MethodName } from "./method-process.ts";

type Cell = (outcomes: Outcome[], method: MethodName) => string;

const NONE = "-";
const percent = (share?: number) => (share === undefined ? NONE : `${(100 * share).toFixed(1)}%`);
const milliseconds = (ms?: number) => ms?.toFixed(ms < 100 ? 1 : 0) ?? NONE;

const COLUMNS: Record<string, Cell> = {
  "kept at 600": (outcomes, method) => percent(figureOf(outcomes, method, 600)?.kept),
  "kept at 2,000": (outcomes, method) => percent(figureOf(outcomes, method, 2000)?.kept),
  "kept by default": (outcomes, method) => percent(figureOf(outcomes, method, "default")?.kept),
  "removed by default": (outcomes, method) => percent(figureOf(outcomes, method, "default")?.removed),
  "median ms": (outcomes, method) => milliseconds(timeOf(outcomes, method, 0.5)),
  "p99 ms": (outcomes, method) => milliseconds(timeOf(outcomes, method, 0.99)),
};

const againstTooltrim: Cell = (outcomes, method) => {
  const [own, peer] = [timeOf(outcomes, method, 0.5), timeOf(outcomes, "tooltrim", 0.5)];
  return own && peer ? (own / peer).toFixed(2) : NONE;
};

/** Markdown: the mean of suites, then each figure by suite. */
export function report(outcomes: Outcome[]): string {
  const methods = distinct(outcomes.map(({ method }) => method));
  const suites = distinct(outcomes.map(({ suite }) => suite));
  const ofSuite = (name: string) => outcomes.filter(({ suite }) => suite === name);
  const table = (title: string, header: string[], cells: (method: MethodName) => string[]) =>
    markdownTable(title, [["method", ...header], ...methods.map((method) => [method, ...cells(method)])]);

  const headline = { ...COLUMNS, "median ÷ tooltrim's": againstTooltrim };
  return [
    table("Mean of suites", Object.keys(headline), (method) =>
      Object.values(headline).map((cell) => cell(outcomes, method)),
    ),
    ...Object.entries(COLUMNS).map(([title, cell]) =>
      table(`By suite: ${title}`, suites, (method) => suites.map((suite) => cell(ofSuite(suite), method))),
    ),
  ].join("\n");
}

export function markdownTable(title: string, [header = [], ...body]: string[][]): string {
  const widths = header.map((name, column) =>
    Math.max(3, name.length, ...body.map((row) => row[column]?.length ?? 0)),
  );
  const line = (row: string[]) =>
    `| ${widths.map((width, column) => (row[column] ?? "").padEnd(width)).join(" | ")} |`;
  const rule = widths.map((width) => "-".repeat(width));
  return `### ${title}\n\n${[header, rule, ...body].map(line).join("\n")}\n`;
}
