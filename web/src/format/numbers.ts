const WHOLE = { maximumFractionDigits: 0, signDisplay: "negative" } as const;

export const formatExact = new Intl.NumberFormat("en-US", WHOLE).format;

export const formatCount = new Intl.NumberFormat("en-US", {
  notation: "compact",
  maximumFractionDigits: 1,
  signDisplay: "negative",
}).format;

export const formatPercent = new Intl.NumberFormat("en-US", { style: "percent", maximumFractionDigits: 1 })
  .format;

export function formatMs(ms: number): string {
  return ms >= 1000 ? `${(ms / 1000).toFixed(1)} s` : `${ms.toFixed(ms < 10 ? 1 : 0)} ms`;
}

/** "1 call", "1,200 calls". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatExact(count)} ${count === 1 ? one : many}`;
}
