import { type InfiniteData, keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { api } from "../api/client.ts";
import type { Reply } from "../api/routes.ts";
import { FilterBar } from "../filters/filter-bar.tsx";
import { FilterSelect } from "../filters/filter-select.tsx";
import { NothingInRange } from "../filters/nothing-in-range.tsx";
import { useSelection } from "../filters/selection.ts";
import { plural } from "../format/numbers.ts";
import { useSearch } from "../navigation/search.ts";
import { Button } from "../ui/button.tsx";
import { Page } from "../ui/page.tsx";
import { QueryState } from "../ui/query-state.tsx";
import { TableFooter } from "../ui/table-footer.tsx";
import { CallDialog } from "./call-dialog.tsx";
import { CallsTable } from "./calls-table.tsx";
import { describeReason } from "./reasons.ts";

const OUTCOMES = [
  { value: "trimmed", label: "Trimmed" },
  { value: "missed", label: "Expanded or repeated" },
  { value: "whole", label: "Passed whole" },
] as const;

const joinPages = ({ pages }: InfiniteData<Reply<"GET /api/calls">, string>) =>
  pages.flatMap((page) => page.calls);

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
    select: joinPages,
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
              <TableFooter
                action={
                  list.hasNextPage && (
                    <Button onClick={loadMore}>
                      {list.isFetchingNextPage ? "Loading…" : "Load older calls"}
                    </Button>
                  )
                }
              >
                {plural(calls.length, "call")} shown
              </TableFooter>
            </>
          )}
        </QueryState>
      </div>
      <CallDialog calls={list.data ?? []} onReachEnd={loadMore} />
    </Page>
  );
}
