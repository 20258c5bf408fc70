import type { BreakdownRow, Dimension, Figures } from "@keepline/core/contracts";
import { formatMoney } from "../format/money.ts";
import { formatCount } from "../format/numbers.ts";
import { Empty } from "../ui/empty.tsx";
import { Panel } from "../ui/panel.tsx";
import { QueryState } from "../ui/query-state.tsx";
import { displayName } from "./dimensions.ts";
import { useBreakdown } from "./queries.ts";
import { CHART_HEIGHT, EXPAND_COST, SAVED } from "./series.ts";

const MAX_ROWS = 5;

const IN_DOLLARS = {
  format: formatMoney,
  read: ({ savedUsd, missUsd }: Figures) => [savedUsd ?? 0, missUsd ?? 0] as const,
};
const IN_TOKENS = {
  format: formatCount,
  read: ({ tokensSaved, expandTokens }: Figures) => [tokensSaved, expandTokens] as const,
};

export function ComparisonPanel({ by }: { by: Dimension }) {
  const breakdown = useBreakdown(by);
  return (
    <Panel title={`By ${by}`} description="The largest savings and expand costs">
      <QueryState
        query={breakdown}
        height={CHART_HEIGHT}
        empty={({ rows }) =>
          !rows.some(({ current }) => current.tokensSaved || current.expandTokens) && (
            <Empty title="Nothing was cut" />
          )
        }
      >
        {({ rows }) => <Bars by={by} rows={rows} />}
      </QueryState>
    </Panel>
  );
}

function Bars({ by, rows }: { by: Dimension; rows: BreakdownRow[] }) {
  const { format, read } = rows.some(({ current }) => current.savedUsd || current.missUsd)
    ? IN_DOLLARS
    : IN_TOKENS;
  const largest = rows
    .map(({ value, name, current }) => ({
      value,
      name,
      amounts: read(current),
      size: Math.max(...read(current)),
    }))
    .filter(({ size }) => size > 0)
    .sort((a, b) => b.size - a.size)
    .slice(0, MAX_ROWS);
  const fullSize = largest[0]?.size ?? 1;

  const bar = ({ label, colour }: typeof SAVED, amount: number) => (
    <dd className="flex h-3.5 items-center gap-1.5 text-xs text-muted tabular-nums">
      <span
        className="h-2 min-w-0.5 rounded-r-xs"
        style={{ background: colour, width: `${(amount / fullSize) * 76}%` }}
      />
      <span className="sr-only">{label}</span> {format(amount)}
    </dd>
  );

  return (
    <dl className="grid grid-cols-1 content-start gap-2 px-5 pb-4">
      {largest.map(({ value, name, amounts: [saved, cost] }) => (
        <div key={value} className="relative">
          <dt className="truncate text-xs/4.5 font-medium">{displayName(by, name)}</dt>
          {bar(SAVED, saved)}
          {bar(EXPAND_COST, cost)}
        </div>
      ))}
    </dl>
  );
}
