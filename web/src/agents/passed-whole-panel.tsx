import type { Reply } from "../api/routes.ts";
import { describeReason } from "../calls/reasons.ts";
import { formatCount, formatExact } from "../format/numbers.ts";
import { Link } from "../navigation/link.tsx";
import { keepSelection } from "../navigation/search.ts";
import { useSummary } from "../savings/queries.ts";
import { Badge } from "../ui/badge.tsx";
import { type Column, DataTable } from "../ui/data-table.tsx";
import { Empty } from "../ui/empty.tsx";
import { Panel } from "../ui/panel.tsx";
import { QueryState } from "../ui/query-state.tsx";

const TITLE = "Why results passed whole";

const COLUMNS: Column<Reply<"GET /api/savings">["passedWhole"][number]>[] = [
  {
    header: "Reason",
    cell: ({ reason, fallback }) => (
      <>
        <Link to="/calls" search={(search) => ({ ...keepSelection(search), reason })} className="link mr-2">
          {describeReason(reason).label}
        </Link>
        {fallback && <Badge tone="loss">Fallback</Badge>}
        <p className="text-xs/5 text-muted">{describeReason(reason).detail}</p>
      </>
    ),
  },
  { header: "Calls", kind: "number", cell: ({ calls }) => formatExact(calls) },
  { header: "Tokens", kind: "number", cell: ({ tokens }) => formatCount(tokens) },
];

export function PassedWholePanel() {
  const summary = useSummary();
  return (
    <Panel
      title={TITLE}
      description="A fallback means that something failed, and the agent read the original."
    >
      <QueryState
        query={summary}
        height={100}
        empty={({ passedWhole }) => passedWhole.length === 0 && <Empty title="No result passed whole" />}
      >
        {({ passedWhole }) => (
          <DataTable label={TITLE} columns={COLUMNS} rows={passedWhole} rowKey={({ reason }) => reason} />
        )}
      </QueryState>
    </Panel>
  );
}
