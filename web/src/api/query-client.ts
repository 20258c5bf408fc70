import { MutationCache, QueryCache, QueryClient } from "@tanstack/react-query";
import { sessionQuery } from "../session/session.ts";
import { hasStatus } from "./api-error.ts";

export const queryClient: QueryClient = new QueryClient({
  defaultOptions: {
    queries: {
      staleTime: 5_000,
      // The server may be on this machine, so being offline is no reason to wait.
      networkMode: "always",
      retry: (failures, error) => failures < 1 && hasStatus(error, 0),
    },
    mutations: { networkMode: "always" },
  },
  queryCache: new QueryCache({ onError: noticeEndedSession }),
  mutationCache: new MutationCache({
    onError: noticeEndedSession,
    // A price, a policy or a deletion can change any figure, so each change refreshes what is on screen.
    onSuccess: () => queryClient.invalidateQueries(),
  }),
});

function noticeEndedSession(error: Error) {
  if (hasStatus(error, 401)) queryClient.setQueryData(sessionQuery.queryKey, null);
}
