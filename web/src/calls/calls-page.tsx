import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { api } from "../api/client.ts";
import { FilterBar } from "../filters/filter-bar.tsx";
import { FilterSelect } from "../filters/filter-select.tsx";
import { NothingInRange } from "../filters/nothing-in-range.tsx";
import { useSelection } from "../filters/selection.ts";
import { plural } from "../format/numbers.ts";
import { useSearch } from "../navigation/search.ts";
import { Button } from "../ui/button.tsx";
import { Page } from "../ui/page.tsx";
import { QueryState } from "../ui/query-state.tsx";
import { CallDialog } from "./call-dialog.tsx";
import { CallsTable } from "./calls-table.tsx";
import { describeReason } from "./reasons.ts";

const OUTCOMES = [
  { value: "trimmed", label: "Trimmed" },
  { value: "missed", label: "Expanded or repeated" },
  { value: "whole", label: "Passed whole" },
] as const;

export function CallsPage() {
  const search = useSearch();
  const outcome = OUTCOMES.find(({ value }) => value === search.outcome)?.value;
  const query = { ...useSelection(), outcome, reason: search.reason };

  const list = useInfiniteQuery({
    queryKey: ["calls", query],
    queryFn: ({ pageParam, signal }) =>
      api("GET /api/calls", { query: { ...query, cursor: pageParam || undefined } }, signal),
    initialPageParam: "",
    getNextPageParam: (page) => page.nextCursor,
    select: ({ pages }) => pages.flatMap((page) => page.calls),
    placeholderData: keepPreviousData,
  });
  const loadMore = () => list.hasNextPage && list.fetchNextPage({ cancelRefetch: false });

  return (
    <Page title="Calls" description="Open a tool result to check its cut.">
      <FilterBar>
        <FilterSelect name="outcome" label="Outcome" options={OUTCOMES} />
        {search.reason !== undefined && (
          <FilterSelect
            name="reason"
            label="Reason"
            options={[]}
            describe={(reason) => describeReason(reason).label}
          />
        )}
      </FilterBar>
      <div className="card overflow-hidden">
        <QueryState query={list} height={480} empty={(calls) => calls.length === 0 && <NothingInRange />}>
          {(calls) => (
            <>
              <CallsTable calls={calls} />
              <div className="flex min-h-14 items-center justify-between gap-3 border-t px-5 text-muted">
                <p>{plural(calls.length, "call")} shown</p>
                {list.hasNextPage && (
                  <Button className="text-ink" onClick={loadMore}>
                    Load older calls
                  </Button>
                )}
              </div>
            </>
          )}
        </QueryState>
      </div>
      <CallDialog calls={list.data ?? []} onReachEnd={loadMore} />
    </Page>
  );
}
