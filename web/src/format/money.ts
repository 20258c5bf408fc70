const USD = { style: "currency", currency: "USD", signDisplay: "negative" } as const;
const formatter = (options?: Intl.NumberFormatOptions) =>
  new Intl.NumberFormat("en-US", { ...USD, ...options }).format;

const inThousands = formatter({ notation: "compact", maximumSignificantDigits: 3 });
const inCents = formatter();
const inHundredthsOfCents = formatter({ minimumFractionDigits: 4 });

export const formatExactMoney = formatter({ maximumFractionDigits: 6 });

/** For a column that is added up, whose decimal points must line up. */
export const formatLedgerMoney = formatter({ minimumFractionDigits: 6 });

/** One call saves a fraction of a cent, so small amounts keep more decimals: a loss never rounds to $0.00. */
export function formatMoney(dollars: number): string {
  const size = Math.abs(dollars);
  if (size >= 10_000) return inThousands(dollars);
  if (size >= 0.1) return inCents(dollars);
  return size >= 0.0001 ? inHundredthsOfCents(dollars) : formatExactMoney(dollars);
}
