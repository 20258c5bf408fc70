import { useQuery } from "@tanstack/react-query";
import { sessionQuery } from "./session.ts";

/** A query that gets no answer has the session read again, which tells one broken route from an outage. */
export function useServerState(): "up" | "checking" | "away" {
  const { isError, isFetching } = useQuery({ ...sessionQuery, enabled: false });
  if (isError) return "away";
  return isFetching ? "checking" : "up";
}
