import type { UseQueryResult } from "@tanstack/react-query";
import { RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import { retryFailedQueries } from "../api/query-client.ts";
import { useServerState } from "../session/use-server-state.ts";
import { Button } from "./button.tsx";
import { ErrorMessage } from "./error-message.tsx";

interface QueryStateProps<Data> {
  query: UseQueryResult<Data>;
  /** The content's height in pixels, which the other states hold so that the page does not jump. */
  height: number;
  /** Returns what to show in place of the content when the data has nothing in it. */
  empty?: (data: Data) => ReactNode;
  children: (data: Data) => ReactNode;
}

/** Gives a panel its loading, error and empty states. Old data stays while new data loads, or fails to. */
export function QueryState<Data>({ query, height, empty, children }: QueryStateProps<Data>) {
  if (query.isPending) return <Skeleton height={height} />;
  if (query.data === undefined) return <Failure query={query} height={height} />;

  const emptyState = empty?.(query.data);
  return (
    <div aria-busy={query.isPlaceholderData} className="min-w-0 aria-busy:opacity-60">
      {query.isError && <StaleFailure query={query} />}
      {emptyState ? <Centered height={height}>{emptyState}</Centered> : children(query.data)}
    </div>
  );
}

/** A server that is away fails every panel, and the banner says so once. */
function StaleFailure({ query }: { query: UseQueryResult }) {
  return useServerState() === "up" && <Failure query={query} height={0} />;
}

export function Failure({ query, height }: { query: UseQueryResult; height: number }) {
  return (
    <Centered height={height}>
      <ErrorMessage error={query.error} isUnexpected />
      <Button onClick={retryFailedQueries}>
        <RotateCw /> Retry
      </Button>
    </Centered>
  );
}

export function Skeleton({ height }: { height: number }) {
  return (
    <div role="status" aria-busy aria-label="Loading" className="p-4" style={{ height }}>
      <div className="h-full rounded-lg bg-sunken motion-safe:animate-pulse" />
    </div>
  );
}

export function Centered({ height, children }: { height: number; children: ReactNode }) {
  return (
    <div
      className="grid place-content-center justify-items-center gap-3 p-6 text-center"
      style={{ minHeight: height }}
    >
      {children}
    </div>
  );
}
