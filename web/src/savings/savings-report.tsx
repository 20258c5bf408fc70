import type { Dimension } from "@keepline/core/contracts";
import type { ReactNode } from "react";
import { FilterBar } from "../filters/filter-bar.tsx";
import { NothingInRange } from "../filters/nothing-in-range.tsx";
import { QueryState } from "../ui/query-state.tsx";
import { Caveats } from "./caveats.tsx";
import { ComparisonPanel } from "./comparison-panel.tsx";
import { CARDS_HEIGHT, FigureCards } from "./figure-cards.tsx";
import { useSummary } from "./queries.ts";
import { TimePanel } from "./time-panel.tsx";

/** Filters, cards and charts. `children` are the panels below them, which an empty range has no use for. */
export function SavingsReport({ by, children }: { by: Dimension; children: ReactNode }) {
  const summary = useSummary();
  const current = summary.data?.current;
  // A miss or a model request can fall in a range that holds no call.
  const isEmpty = current && current.calls + current.expands + current.requests === 0;

  return (
    <>
      <FilterBar />
      <div className="card overflow-hidden">
        <QueryState
          query={summary}
          height={isEmpty ? 360 : CARDS_HEIGHT}
          empty={() => isEmpty && <NothingInRange />}
        >
          {(data) => (
            <>
              <FigureCards {...data} />
              <Caveats summary={data} />
            </>
          )}
        </QueryState>
      </div>
      {!isEmpty && (
        <>
          <div className="grid grid-cols-1 gap-4 md:grid-cols-[2fr_1fr]">
            <TimePanel />
            <ComparisonPanel by={by} />
          </div>
          {children}
        </>
      )}
    </>
  );
}
