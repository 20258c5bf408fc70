import type { Point, ReplyOf, SelectionQuery, Step, summaryContract } from "@keepline/core/contracts";
import { MONEY_COUNTS, sumCounts } from "../accounting/counts.ts";
import { isFallback } from "../accounting/events.ts";
import { type Part, toFigures, toMoney, toSavings } from "../accounting/to-figures.ts";
import { groupBy } from "../group-by.ts";
import { toInstant } from "../ledger/spans.ts";
import type { RatesOf } from "../prices/price-book.ts";
import type { Services } from "../services.ts";
import { chooseStep, previousRange, readRange, splitRange, toInstants } from "./calendar.ts";
import { openBooks } from "./open-books.ts";
import { readRollups } from "./read-rollups.ts";

export async function readSummary(
  services: Services,
  workspaceId: string,
  query: SelectionQuery & { step?: Step },
): Promise<ReplyOf<typeof summaryContract>> {
  const range = readRange(query);
  const earlier = previousRange(range, query.timeZone);
  const step = query.step ?? chooseStep(range);
  const steps = splitRange(range, step, query.timeZone);

  const ratesOf = await openBooks(services, workspaceId);
  const selection = { workspaceId, filter: query };
  const [[current = [], previous = []], [reasons = []], series] = await Promise.all([
    readRollups(services.db, { ...selection, ranges: [range, earlier] }),
    readRollups(services.db, {
      ...selection,
      ranges: [range],
      by: ["reason"],
      counts: ["calls", "trimmedCalls", "wholeTokens"],
    }),
    readRollups(services.db, {
      ...selection,
      ranges: steps,
      counts: [...MONEY_COUNTS, "calls", "expandTokens"],
    }),
  ]);
  const unpriced = current.filter((part) => toMoney([part], ratesOf).netUsd === null);
  return {
    range: toInstants(range),
    previousRange: toInstants(earlier),
    current: toFigures(current, ratesOf),
    previous: toFigures(previous, ratesOf),
    step,
    series: steps.map(({ from }, index) => toPoint(from, series[index] ?? [], ratesOf)),
    unpricedModels: [...new Set(unpriced.map(({ model }) => model))].sort(),
    passedWhole: countReasons(reasons),
  };
}

function toPoint(start: number, parts: readonly Part[], ratesOf: RatesOf): Point {
  const { shadow, ...savings } = toSavings(parts, ratesOf);
  const { calls, expandTokens } = sumCounts(parts);
  return { start: toInstant(start), ...savings, calls, expandTokens, shadowUsd: shadow.savedUsd };
}

function countReasons(parts: readonly (Part & { reason: string })[]) {
  return Array.from(
    groupBy(parts, ({ reason }) => reason),
    ([reason, group]) => {
      const { calls, trimmedCalls, wholeTokens } = sumCounts(group);
      return { reason, fallback: isFallback(reason), calls: calls - trimmedCalls, tokens: wholeTokens };
    },
  )
    .filter(({ calls }) => calls > 0)
    .sort((a, b) => b.calls - a.calls || a.reason.localeCompare(b.reason));
}
