import type { Figures } from "@keepline/core/contracts";
import { formatExactMoney, formatMoney } from "../format/money.ts";
import { formatCount, formatExact, formatMs, formatPercent, plural } from "../format/numbers.ts";

interface Unit {
  short: (value: number) => string;
  exact: (value: number) => string;
  /** For a unit whose change would mislead as a percentage. */
  difference?: (size: number) => string;
}

/** One figure, defined once for cards, tables and tooltips. */
export interface Metric {
  label: string;
  unit: Unit;
  read: (figures: Figures) => number | null;
  formula: (figures: Figures) => string;
  /** Which way is good news. Unset where neither is. */
  better?: "higher" | "lower";
  /** It rests on requests, sizes or prices that may be unknown. */
  mayBeEstimate?: boolean;
  /** Stands in where no model has a price. */
  unpriced?: Metric;
}

const DOLLARS: Unit = { short: formatMoney, exact: formatExactMoney };
const TOKENS: Unit = { short: formatCount, exact: (value) => plural(Math.round(value), "token") };
const NAMED_TOKENS: Unit = { ...TOKENS, short: (value) => `${formatCount(value)} tokens` };
const SHARE: Unit = {
  short: formatPercent,
  exact: (share) => `${(share * 100).toFixed(2)}%`,
  difference: (size) => `${(size * 100).toFixed(1)} pts`,
};
const exactMoney = (dollars: number | null) => formatExactMoney(dollars ?? 0);

export const netSaving: Metric = {
  label: "Net saving",
  unit: DOLLARS,
  better: "higher",
  mayBeEstimate: true,
  read: (figures) => figures.netUsd,
  formula: ({ savedUsd, missUsd, definitionUsd }) =>
    `${exactMoney(savedUsd)} saved by cuts − ${exactMoney(missUsd)} expand cost − ${exactMoney(definitionUsd)} for the tool definitions that Keepline adds.`,
  unpriced: {
    label: "Net saving",
    unit: NAMED_TOKENS,
    better: "higher",
    mayBeEstimate: true,
    read: (figures) => figures.netTokens,
    formula: () =>
      "Tokens cut over all sends, less expands and added tool definitions. No price is known, so there are no dollars.",
  },
};

export const tokensSaved: Metric = {
  label: "Tokens saved",
  unit: TOKENS,
  better: "higher",
  read: (figures) => figures.tokensSaved,
  formula: ({ tokensBefore, tokensAfter }) =>
    `${formatExact(tokensBefore)} tokens in results − ${formatExact(tokensAfter)} in their views, each counted once, and from the client's own output limit where that is lower.`,
};

export const grossSaving: Metric = {
  label: "Saved by cuts",
  unit: DOLLARS,
  better: "higher",
  mayBeEstimate: true,
  read: (figures) => figures.savedUsd,
  formula: () =>
    "Tokens cut × (the cache write price + the cache read price × later model requests in the conversation).",
};

const misses = ({ expands, repeats }: Figures) =>
  `${plural(expands, "expand")} and ${plural(repeats, "repeated call")}`;

export const expandCost: Metric = {
  label: "Expand cost",
  unit: DOLLARS,
  better: "lower",
  mayBeEstimate: true,
  read: (figures) => figures.missUsd,
  formula: (figures) =>
    `${misses(figures)}: the text that came back, priced like a saving, plus the extra model request for each.`,
  unpriced: {
    label: "Expand cost",
    unit: NAMED_TOKENS,
    better: "lower",
    read: (figures) => figures.expandTokens,
    formula: (figures) =>
      `The text that came back, with ${misses(figures)}. No price is known, so there are no dollars.`,
  },
};

export const definitionCost: Metric = {
  label: "Added tools",
  unit: DOLLARS,
  better: "lower",
  mayBeEstimate: true,
  read: (figures) => figures.definitionUsd,
  formula: ({ requests }) =>
    `The tool definitions that Keepline adds, such as expand, over ${plural(requests, "model request")}.`,
};

export const expandRate: Metric = {
  label: "Expand rate",
  unit: SHARE,
  better: "lower",
  read: (figures) => figures.expandRate,
  formula: ({ missedCalls, trimmedCalls }) =>
    `${formatExact(missedCalls)} expanded or repeated ÷ ${plural(trimmedCalls, "trimmed result")}.`,
};

export const addedLatency: Metric = {
  label: "Added latency",
  unit: { short: formatMs, exact: (ms) => `${ms.toFixed(2)} ms` },
  better: "lower",
  read: (figures) => figures.meanLatencyMs,
  formula: ({ slowCalls }) =>
    `The mean time that Keepline held a result. ${plural(slowCalls, "call")} took over a second.`,
};

export const quotaUsed: Metric = {
  label: "Quota used",
  unit: TOKENS,
  read: (figures) => figures.chargedTokens,
  formula: () =>
    "The input tokens that these calls took from the monthly quota. Replays and expands are free.",
};

export const callCount: Metric = {
  label: "Calls",
  unit: { short: formatCount, exact: (value) => plural(value, "call") },
  read: (figures) => figures.calls,
  formula: ({ calls, trimmedCalls }) =>
    `${formatExact(trimmedCalls)} trimmed + ${formatExact(calls - trimmedCalls)} passed whole.`,
};

/** The metric that these figures can be shown in. */
export function resolveMetric(metric: Metric, figures: Figures): Metric {
  return metric.read(figures) === null && metric.unpriced ? metric.unpriced : metric;
}
