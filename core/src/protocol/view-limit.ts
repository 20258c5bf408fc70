import { MIN_BUDGET_TOKENS, type ShrinkRequest } from "./shrink.ts";

/**
 * The largest view that the client takes without cutting it blindly. No view fits a limit below the
 * smallest budget, so such a limit caps only the saving.
 */
export function viewLimit({
  clientLimitTokens = Infinity,
}: Pick<ShrinkRequest, "clientLimitTokens">): number {
  return clientLimitTokens < MIN_BUDGET_TOKENS ? Infinity : clientLimitTokens;
}
