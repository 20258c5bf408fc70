import { useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import { apiQuery } from "../api/hooks.ts";

const POLL_MS = 1500;

/** The workspace's newest call, or null. Polls until there is one, or for good when `keepPolling` is set. */
export function useLatestCall({ keepPolling = false } = {}) {
  const latest = useQuery({
    ...apiQuery("GET /api/calls", { query: { limit: 1 } }),
    select: ({ calls }) => calls[0] ?? null,
    refetchInterval: ({ state }) => (keepPolling || state.data?.calls.length === 0) && POLL_MS,
  });

  // The first call makes every empty panel wrong.
  const client = useQueryClient();
  const hadNone = useRef(false);
  useEffect(() => {
    if (hadNone.current && latest.data) client.invalidateQueries();
    hadNone.current = latest.data === null;
  }, [latest.data, client]);

  return latest;
}
