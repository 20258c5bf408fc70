import type { Figures, Money, Rates } from "@keepline/core/contracts";
import type { RatesOf } from "../prices/price-book.ts";
import { type Counts, sumCounts } from "./counts.ts";
import { weigh } from "./weigh.ts";

/** Counts that share a price. */
export interface Part {
  model: string;
  isShadow: boolean;
  counts: Partial<Counts>;
}

const AS_TOKENS: Rates = { input: 1, cacheWrite: 1, cacheRead: 1, output: 1 };

/** A stream that is cut off reports no usage. With more missing than this allows, the share would be too high. */
const MIN_BILLED_SHARE = 0.9;

/** Rates are for a million tokens. Rounding to a billionth of a dollar only removes the noise of binary fractions. */
export function toUsd(weighed: number): number {
  return Math.round(weighed * 1000) / 1e9 || 0;
}

function tokensSaved({ savedInput = 0, savedWrite = 0 }: Partial<Counts>): number {
  return savedInput + savedWrite;
}

export function toMoney(parts: readonly Omit<Part, "isShadow">[], ratesOf: RatesOf): Money {
  const total = { saved: 0, missed: 0, definitions: 0, netTokens: 0, estimates: 0, priced: 0, unpriced: 0 };
  for (const { model, counts } of parts) {
    const tokens = weigh(counts, AS_TOKENS);
    const rates = ratesOf(model);
    total.netTokens += tokens.saved - tokens.missed - tokens.definitions;
    total.estimates += counts.estimates ?? 0;
    total[rates ? "priced" : "unpriced"] += tokens.saved + tokens.missed + tokens.definitions;
    if (!rates) continue;
    const { saved, missed, definitions } = weigh(counts, rates);
    total.saved += saved;
    total.missed += missed;
    total.definitions += definitions;
  }
  const usd = (weighed: number) => (total.unpriced > 0 && total.priced === 0 ? null : toUsd(weighed));
  return {
    netUsd: usd(total.saved - total.missed - total.definitions),
    savedUsd: usd(total.saved),
    missUsd: usd(total.missed),
    definitionUsd: usd(total.definitions),
    netTokens: total.netTokens,
    estimated: total.estimates > 0 || total.unpriced > 0,
  };
}

/** Shadow calls count as calls that passed whole. What they would have saved stays apart. */
export function toSavings(parts: readonly Part[], ratesOf: RatesOf) {
  const real = parts.filter(({ isShadow }) => !isShadow);
  const shadow = parts.filter(({ isShadow }) => isShadow);
  const shadowCounts = sumCounts(shadow);
  return {
    ...toMoney(real, ratesOf),
    tokensSaved: tokensSaved(sumCounts(real)),
    shadow: {
      calls: shadowCounts.calls,
      tokensSaved: tokensSaved(shadowCounts),
      savedUsd: toMoney(shadow, ratesOf).savedUsd,
    },
  };
}

export function toFigures(parts: readonly Part[], ratesOf: RatesOf): Figures {
  const total = sumCounts(parts);
  const real = parts.filter(({ isShadow }) => !isShadow);
  const ratio = (part: number, whole: number) => (whole > 0 ? part / whole : null);
  return {
    ...toSavings(parts, ratesOf),
    ...toBill(real, ratesOf),
    unpricedTokens: tokensSaved(sumCounts(real.filter(({ model }) => !ratesOf(model)))),
    tokensBefore: total.tokensBefore,
    tokensAfter: total.tokensAfter,
    chargedTokens: total.chargedTokens,
    calls: total.calls,
    trimmedCalls: total.trimmedCalls,
    missedCalls: total.missedCalls,
    expandRate: ratio(total.missedCalls, total.trimmedCalls),
    expands: total.expands,
    expandTokens: total.expandTokens,
    repeats: total.repeats,
    requests: total.requests,
    cacheBreaks: total.cacheBreaks,
    meanLatencyMs: ratio(total.latencyMs, total.timedCalls),
    slowCalls: total.slowCalls,
  };
}

function toBill(parts: readonly Part[], ratesOf: RatesOf): Pick<Figures, "billUsd" | "shareOfBill"> {
  let [bill, net] = [0, 0];
  for (const { model, counts } of parts) {
    const rates = ratesOf(model);
    if (!rates) continue;
    // What was saved in requests that nobody reported is no part of this bill.
    const weighed = weigh({ ...counts, savedInput: 0 }, rates);
    bill += weighed.bill;
    net += weighed.saved - weighed.missed - weighed.definitions;
  }
  if (bill === 0) return { billUsd: null, shareOfBill: null };
  const { requests, billedRequests } = sumCounts(parts);
  const isKnown = billedRequests >= requests * MIN_BILLED_SHARE && bill + net > 0;
  return { billUsd: toUsd(bill), shareOfBill: isKnown ? net / (bill + net) : null };
}
