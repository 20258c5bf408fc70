import { keepPreviousData, queryOptions, useMutation, useQuery } from "@tanstack/react-query";
import { api } from "./client.ts";
import type { Input, Reply, Route } from "./routes.ts";

export function apiQuery<R extends Route>(route: R, input?: Input<R>) {
  return queryOptions({ queryKey: [route, input], queryFn: ({ signal }) => api(route, input, signal) });
}

/** Reads a route, keeping the last reply on screen while a changed input loads. */
export function useApi<R extends Route>(route: R, input?: Input<R>, options?: { refetchInterval: number }) {
  return useQuery({ ...apiQuery(route, input), placeholderData: keepPreviousData, ...options });
}

/** `andThen` is part of the change: it ends before the figures on screen are refreshed. */
export function useApiMutation<R extends Route>(route: R, andThen?: (reply: Reply<R>) => unknown) {
  return useMutation({
    async mutationFn(input: Input<R>) {
      const reply = await api(route, input);
      await andThen?.(reply);
      return reply;
    },
  });
}
