import type { BreakdownRow, Dimension } from "@keepline/core/contracts";
import { type ReactNode, useState } from "react";
import { NothingInRange } from "../filters/nothing-in-range.tsx";
import { formatExact } from "../format/numbers.ts";
import { Link } from "../navigation/link.tsx";
import { keepSelection } from "../navigation/search.ts";
import { Badge } from "../ui/badge.tsx";
import { Button } from "../ui/button.tsx";
import { type Column, DataTable } from "../ui/data-table.tsx";
import { Panel } from "../ui/panel.tsx";
import { QueryState } from "../ui/query-state.tsx";
import { TableFooter } from "../ui/table-footer.tsx";
import { Change } from "./change.tsx";
import { DIMENSION_LABELS, displayName } from "./dimensions.ts";
import { Figure } from "./figure.tsx";
import {
  addedLatency,
  callCount,
  definitionCost,
  expandCost,
  expandRate,
  grossSaving,
  netSaving,
  tokensSaved,
} from "./metrics.ts";
import { isLoss } from "./net.ts";
import { useBreakdown } from "./queries.ts";

const FIGURE_COLUMNS: Column<BreakdownRow>[] = [
  {
    header: netSaving.label,
    kind: "number",
    isWide: true,
    cell: (row) => (
      <div className="items-baseline gap-2 max-md:flex">
        <p className="font-semibold">
          <Figure metric={netSaving} figures={row.current} />
        </p>
        {row.previous.calls > 0 && <Change metric={netSaving} {...row} />}
      </div>
    ),
  },
  ...[grossSaving, expandCost, definitionCost, tokensSaved, expandRate, addedLatency, callCount].map(
    (metric): Column<BreakdownRow> => ({
      header: metric.label,
      kind: "number",
      cell: (row) => <Figure metric={metric} figures={row.current} />,
    }),
  ),
];

/** A long ranking opens with its two ends, so that the losses are in sight. */
const ROWS_AT_EACH_END = 6;

export function RankingPanel({ by, actions }: { by: Dimension; actions?: ReactNode }) {
  const title = `${DIMENSION_LABELS[by]}s`;
  return (
    <Panel title={title} description="Ranked by net saving" actions={actions}>
      {/* The key keeps old rows of agents from standing in for tools. */}
      <Ranking key={by} by={by} title={title} />
    </Panel>
  );
}

function Ranking({ by, title }: { by: Dimension; title: string }) {
  const breakdown = useBreakdown(by);
  const [showsAll, setShowsAll] = useState(false);
  const names: Column<BreakdownRow> = {
    header: DIMENSION_LABELS[by],
    cell: (row) => <Name by={by} row={row} />,
  };
  return (
    <QueryState query={breakdown} height={180} empty={({ rows }) => rows.length === 0 && <NothingInRange />}>
      {({ rows, total }) => {
        const isLong = rows.length > 2 * ROWS_AT_EACH_END;
        const ends = [...rows.slice(0, ROWS_AT_EACH_END), ...rows.slice(-ROWS_AT_EACH_END)];
        return (
          <>
            <DataTable
              label={title}
              columns={[names, ...FIGURE_COLUMNS]}
              rows={isLong && !showsAll ? ends : rows}
              rowKey={(row) => row.value}
            />
            {isLong && (
              <TableFooter
                action={
                  <Button onClick={() => setShowsAll(!showsAll)}>
                    {showsAll ? "Show fewer" : `Show ${rows.length}`}
                  </Button>
                }
              >
                {showsAll ? "All" : `The ${ROWS_AT_EACH_END} highest and ${ROWS_AT_EACH_END} lowest`} of{" "}
                {describeRows(rows.length, total)}
              </TableFooter>
            )}
          </>
        );
      }}
    </QueryState>
  );
}

function describeRows(count: number, total: number): string {
  if (count === total) return `the ${total}.`;
  return `the ${count} largest gains and losses. The CSV export has all ${formatExact(total)}.`;
}

function Name({ by, row: { value, name, current } }: { by: Dimension; row: BreakdownRow }) {
  // The definitions belong to no tool, so they come in the row without a name.
  if (by === "tool" && value === "" && current.calls === 0)
    return <span className="text-muted">Added tool definitions</span>;
  return (
    <span className="flex flex-wrap items-center gap-x-2 md:max-w-60 md:min-w-40">
      <Link
        to={by === "agent" ? "/agents" : undefined}
        search={(search) => ({ ...keepSelection(search), [by]: value })}
        className="link line-clamp-2"
      >
        {displayName(by, name)}
      </Link>
      {isLoss(current) && <Badge tone="loss">Loss</Badge>}
      {current.shadow.calls > 0 && <Badge>Shadow</Badge>}
      {current.estimated && <Badge>Estimate</Badge>}
    </span>
  );
}
