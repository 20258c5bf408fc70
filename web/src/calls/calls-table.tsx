import type { Call } from "@keepline/core/contracts";
import { formatDayAndTime } from "../format/dates.ts";
import { formatCount, formatMs } from "../format/numbers.ts";
import { Link } from "../navigation/link.tsx";
import { useSearch } from "../navigation/search.ts";
import { displayName } from "../savings/dimensions.ts";
import { formatNet, isLoss } from "../savings/net.ts";
import { type Column, DataTable } from "../ui/data-table.tsx";
import { Outcome } from "./outcome.tsx";

export const callLinkId = (id: string) => `call-${id}`;

const COLUMNS: Column<Call>[] = [
  {
    header: "Tool",
    cell: (call) => <CallLink call={call} />,
  },
  {
    header: "Agent",
    cell: (call) => <span className="line-clamp-2">{displayName("agent", call.agent)}</span>,
  },
  {
    header: "Time",
    cell: (call) => (
      <span className="whitespace-nowrap text-muted max-md:text-xs">{formatDayAndTime(call.at)}</span>
    ),
  },
  { header: "Outcome", cell: (call) => <Outcome call={call} /> },
  {
    header: "Tokens",
    kind: "number",
    cell: (call) => `${formatCount(call.tokensBefore)} → ${formatCount(call.tokensAfter)}`,
  },
  {
    header: "Latency",
    kind: "number",
    cell: ({ latencyMs }) => (latencyMs === null ? "–" : formatMs(latencyMs)),
  },
  { header: "Net saving", kind: "number", cell: (call) => <CallNet call={call} /> },
];

export function CallsTable({ calls }: { calls: Call[] }) {
  return <DataTable label="Calls" columns={COLUMNS} rows={calls} rowKey={(call) => call.id} />;
}

function CallLink({ call }: { call: Call }) {
  const search = useSearch();
  return (
    <Link
      search={{ ...search, call: call.id }}
      keepsScroll
      id={callLinkId(call.id)}
      aria-current={search.call === call.id || undefined}
      data-row-link
      className="line-clamp-2 w-fit rounded-xs font-medium after:absolute after:inset-0"
    >
      {displayName("tool", call.tool)}
    </Link>
  );
}

function CallNet({ call }: { call: Call }) {
  if (call.reason === "shadow") return <span className="text-muted">would be {formatNet(call)}</span>;
  if (call.netTokens === 0) return <span className="text-muted">–</span>;
  return (
    <span className={`font-medium ${isLoss(call) ? "text-loss" : ""}`}>
      {call.estimated && <span className="text-xs font-normal text-muted">est. </span>}
      {formatNet(call)}
    </span>
  );
}
