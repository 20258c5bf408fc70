import { useState } from "react";
import { useLatestCall } from "../calls/use-latest-call.ts";
import { QueryState } from "../ui/query-state.tsx";
import { CallArrived } from "./call-arrived.tsx";

/** Waits for a call newer than the one that was the latest when it appeared. */
export function LiveCheck() {
  const latest = useLatestCall({ keepPolling: true });
  const [before, setBefore] = useState<{ id?: string }>();
  if (!before && latest.isFetchedAfterMount && latest.isSuccess) setBefore({ id: latest.data?.id });

  return (
    <QueryState query={latest} height={56}>
      {(call) =>
        call && before && call.id !== before.id ? (
          <CallArrived title="A call arrived." call={call} />
        ) : (
          <p
            role="status"
            className="flex min-h-14 items-center gap-3 rounded-xl border border-dashed border-edge px-4 py-2"
          >
            <span className="size-2 shrink-0 rounded-full bg-ink ring-4 ring-marker motion-safe:animate-pulse" />
            {call ? "Waiting for the next call." : "Waiting for your first call."} This page updates by
            itself.
          </p>
        )
      }
    </QueryState>
  );
}
