import { lazy, Suspense } from "react";
import { timeZone } from "../format/dates.ts";
import { Panel } from "../ui/panel.tsx";
import { QueryState, Skeleton } from "../ui/query-state.tsx";
import { LegendItem } from "./legend-item.tsx";
import { useSummary } from "./queries.ts";
import { CHART_HEIGHT, chooseSeries } from "./series.ts";

// The chart library weighs nearly as much as the rest of the dashboard.
const TimeChart = lazy(() => import("./time-chart.tsx"));

export function TimePanel() {
  const summary = useSummary();
  return (
    <Panel
      title="Savings against expand cost"
      description={`By ${summary.data?.step ?? "day"}, in ${timeZone.replaceAll("_", " ")} time`}
    >
      <QueryState query={summary} height={CHART_HEIGHT}>
        {({ series: points, step }) => (
          <Suspense fallback={<Skeleton height={CHART_HEIGHT} />}>
            <div className="flex flex-col gap-2 px-3 pb-4" style={{ height: CHART_HEIGHT }}>
              <div className="min-h-0 flex-1">
                <TimeChart points={points} step={step} />
              </div>
              <div className="flex flex-wrap gap-x-4 px-2">
                {chooseSeries(points).series.map((series) => (
                  <LegendItem key={series.label} {...series} />
                ))}
              </div>
            </div>
          </Suspense>
        )}
      </QueryState>
    </Panel>
  );
}
