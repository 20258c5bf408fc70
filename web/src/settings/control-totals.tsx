import { formatDays } from "../format/dates.ts";
import { formatLedgerMoney } from "../format/money.ts";
import { definitionCost, expandCost, grossSaving, netSaving } from "../savings/metrics.ts";
import { useSummary } from "../savings/queries.ts";
import { DataTable } from "../ui/data-table.tsx";
import { QueryState } from "../ui/query-state.tsx";

const TOTALS = [
  {
    metric: grossSaving,
    column: "saved_usd",
    formula: "saved_input, saved_write and saved_read × their prices",
  },
  {
    metric: expandCost,
    column: "miss_usd",
    formula: "miss_input, miss_write, miss_read and miss_output × their prices",
  },
  {
    metric: definitionCost,
    column: "definition_usd",
    formula: "definition_input, definition_write and definition_read × their prices",
  },
  { metric: netSaving, column: "net_usd", formula: "saved_usd − miss_usd − definition_usd" },
];

/** What the file's dollar columns add up to, and how each row's are redone from its tokens. */
export function ControlTotals() {
  return (
    <QueryState query={useSummary()} height={280}>
      {({ current, range }) => (
        <>
          <p className="border-t px-5 pt-4 pb-2 text-muted">
            To check the file for {formatDays(range)}, add up these columns. Prices are for a million tokens.
          </p>
          <DataTable
            label="Totals of the file"
            rows={TOTALS}
            rowKey={({ column }) => column}
            columns={[
              { header: "Figure", cell: ({ metric }) => <span className="font-medium">{metric.label}</span> },
              {
                header: "Column",
                isWide: true,
                cell: ({ column }) => <code className="code">{column}</code>,
              },
              { header: "In each row", isWide: true, cell: ({ formula }) => formula },
              {
                header: "Total",
                kind: "number",
                isWide: true,
                cell: ({ metric }) => formatLedgerMoney(metric.read(current) ?? 0),
              },
            ]}
          />
        </>
      )}
    </QueryState>
  );
}
