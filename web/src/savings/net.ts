import type { Money } from "@keepline/core/contracts";
import { formatMoney } from "../format/money.ts";
import { formatCount } from "../format/numbers.ts";

type Net = Pick<Money, "netUsd" | "netTokens">;

export function isLoss({ netUsd, netTokens }: Net): boolean {
  return (netUsd ?? netTokens) < 0;
}

/** Dollars, or tokens where the model has no price. */
export function formatNet({ netUsd, netTokens }: Net): string {
  return netUsd === null ? `${formatCount(netTokens)} tokens` : formatMoney(netUsd);
}
