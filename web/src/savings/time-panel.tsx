import { timeZone } from "../format/dates.ts";
import { Downloaded } from "../ui/downloaded.tsx";
import { Panel } from "../ui/panel.tsx";
import { QueryState } from "../ui/query-state.tsx";
import { useSummary } from "./queries.ts";
import { CHART_HEIGHT } from "./series.ts";

export function TimePanel() {
  const summary = useSummary();
  return (
    <Panel
      title="Savings against expand cost"
      description={`By ${summary.data?.step ?? "day"}, in ${timeZone.replaceAll("_", " ")} time`}
    >
      {/* The chart library weighs as much as the rest of the overview, so the figures do not wait for it. */}
      <Downloaded name="chart" load={() => import("./time-chart.tsx")} height={CHART_HEIGHT}>
        {({ TimeChart }) => (
          <QueryState query={summary} height={CHART_HEIGHT}>
            {({ series, step }) => <TimeChart points={series} step={step} />}
          </QueryState>
        )}
      </Downloaded>
    </Panel>
  );
}
