import type { Dimension } from "@keepline/core/contracts";
import { useQuery } from "@tanstack/react-query";
import { apiQuery, useApi } from "../api/hooks.ts";
import { useSelection } from "../filters/selection.ts";

const LIVE = { refetchInterval: 10_000 };

export function useSummary() {
  return useApi("GET /api/savings", { query: useSelection() }, LIVE);
}

export function useBreakdown(by: Dimension) {
  return useApi("GET /api/savings/breakdown", { query: { ...useSelection(), by } }, LIVE);
}

/** The slowest query on any page, and names seldom change, so it is not repeated with each page. */
export function useNames() {
  return useQuery({ ...apiQuery("GET /api/savings/names"), staleTime: 60_000 });
}
