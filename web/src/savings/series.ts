import type { Point } from "@keepline/core/contracts";
import { formatMoney } from "../format/money.ts";
import { formatCount } from "../format/numbers.ts";

export interface Series {
  label: string;
  colour: string;
  read: (point: Point) => number;
}

export const CHART_HEIGHT = 288;

export const SAVED = { label: "Saved by cuts", colour: "var(--color-gain-fill)" };
export const EXPAND_COST = { label: "Expand cost", colour: "var(--color-loss-fill)" };

const IN_DOLLARS: Series[] = [
  { ...SAVED, read: (point) => point.savedUsd ?? 0 },
  { ...EXPAND_COST, read: (point) => -(point.missUsd ?? 0) },
];

const WHERE_PRESENT: Series[] = [
  { label: "Added tools", colour: "var(--color-loss-pale)", read: (point) => -(point.definitionUsd ?? 0) },
  { label: "Shadow, not counted", colour: "var(--color-edge)", read: (point) => point.shadowUsd ?? 0 },
];

const IN_TOKENS: Series[] = [
  { ...SAVED, label: "Tokens saved", read: (point) => point.tokensSaved },
  { ...EXPAND_COST, label: "Tokens expanded", read: (point) => -point.expandTokens },
];

/** Savings rise above the axis and costs hang below it: in dollars, or in tokens where nothing has a price. */
export function chooseSeries(points: Point[]): { series: Series[]; format: (value: number) => string } {
  const isPresent = ({ read }: Series) => points.some((point) => read(point) !== 0);
  const series = [...IN_DOLLARS, ...WHERE_PRESENT.filter(isPresent)];
  return series.some(isPresent)
    ? { series, format: formatMoney }
    : { series: IN_TOKENS, format: formatCount };
}
