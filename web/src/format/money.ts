const USD = { style: "currency", currency: "USD", signDisplay: "negative" } as const;
const thousands = new Intl.NumberFormat("en-US", {
  ...USD,
  notation: "compact",
  maximumSignificantDigits: 3,
});
const cents = new Intl.NumberFormat("en-US", USD);
const belowADollar = new Intl.NumberFormat("en-US", { ...USD, maximumFractionDigits: 4 });
const exact = new Intl.NumberFormat("en-US", { ...USD, maximumFractionDigits: 6 });

/** One call saves a fraction of a cent, so small amounts keep more decimals: a loss never rounds to $0.00. */
export function formatMoney(dollars: number): string {
  const size = Math.abs(dollars);
  if (size >= 10_000) return thousands.format(dollars);
  if (size >= 0.1) return cents.format(dollars);
  return size >= 0.0001 ? belowADollar.format(dollars) : exact.format(dollars);
}

export const formatExactMoney = exact.format;
