import type { Dimension } from "@keepline/core/contracts";
import { useApi } from "../api/hooks.ts";
import { useSelection } from "../filters/selection.ts";

const LIVE = { refetchInterval: 10_000 };

export function useSummary() {
  return useApi("GET /api/savings", { query: useSelection() }, LIVE);
}

export function useBreakdown(by: Dimension) {
  return useApi("GET /api/savings/breakdown", { query: { ...useSelection(), by } }, LIVE);
}
