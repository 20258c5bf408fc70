import { MutationCache, QueryCache, QueryClient, type QueryKey } from "@tanstack/react-query";
import { sessionQuery } from "../session/session.ts";
import { hasStatus, isUnreachable } from "./api-error.ts";

export const queryClient: QueryClient = new QueryClient({
  defaultOptions: {
    queries: {
      staleTime: 5_000,
      // The server may be on this machine, so being offline is no reason to wait.
      networkMode: "always",
      retry: (failures, error) => failures < 1 && isUnreachable(error),
    },
    mutations: { networkMode: "always" },
  },
  queryCache: new QueryCache({
    onError(error, query) {
      noticeEndedSession(error);
      if (isUnreachable(error) && !isSession(query))
        queryClient.refetchQueries({ predicate: isSession }, { cancelRefetch: false });
    },
  }),
  mutationCache: new MutationCache({
    onError: noticeEndedSession,
    // A price, a policy or a deletion can change any figure, so each change refreshes what is on screen.
    onSuccess: () => queryClient.invalidateQueries(),
  }),
});

const isSession = ({ queryKey }: { queryKey: QueryKey }) => queryKey[0] === sessionQuery.queryKey[0];

/** Panels mostly fail together, so one retry serves them all. */
export function retryFailedQueries() {
  queryClient.refetchQueries({ type: "active", predicate: ({ state }) => state.status === "error" });
}

function noticeEndedSession(error: Error) {
  if (hasStatus(error, 401)) queryClient.setQueryData(sessionQuery.queryKey, null);
}
