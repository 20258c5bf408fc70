import type { Point } from "@keepline/core/contracts";
import { formatMoney } from "../format/money.ts";
import { formatCount } from "../format/numbers.ts";

export interface Series {
  label: string;
  colour: string;
  shape: "bar" | "line";
  read: (point: Point) => number;
}

export const CHART_HEIGHT = 288;

export const SAVED = { label: "Saved by cuts", colour: "var(--color-gain-fill)", shape: "bar" } as const;
export const EXPAND_COST = { label: "Expand cost", colour: "var(--color-loss-fill)", shape: "bar" } as const;

const SHADOW: Series = {
  label: "Shadow mode",
  colour: "var(--color-edge)",
  shape: "bar",
  read: (point) => point.shadowUsd ?? 0,
};

const IN_DOLLARS: Series[] = [
  { ...SAVED, read: (point) => point.savedUsd ?? 0 },
  { ...EXPAND_COST, read: (point) => -(point.missUsd ?? 0) },
  { label: "Net", colour: "var(--color-ink)", shape: "line", read: (point) => point.netUsd ?? 0 },
];

const IN_TOKENS: Series[] = [
  { ...SAVED, label: "Tokens saved", read: (point) => point.tokensSaved },
  { ...EXPAND_COST, label: "Tokens expanded", read: (point) => -point.expandTokens },
];

/** Savings rise above the axis and costs hang below it: in dollars, or in tokens where nothing has a price. */
export function chooseSeries(points: Point[]): { series: Series[]; format: (value: number) => string } {
  if (points.some((point) => point.shadowUsd))
    return { series: IN_DOLLARS.toSpliced(2, 0, SHADOW), format: formatMoney };
  if (points.some((point) => point.netUsd)) return { series: IN_DOLLARS, format: formatMoney };
  return { series: IN_TOKENS, format: formatCount };
}
