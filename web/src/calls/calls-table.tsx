import type { Call } from "@keepline/core/contracts";
import { memo } from "react";
import { formatDayAndTime } from "../format/dates.ts";
import { formatCount, formatMs } from "../format/numbers.ts";
import { Link } from "../navigation/link.tsx";
import { useSearch } from "../navigation/search.ts";
import { displayName } from "../savings/dimensions.ts";
import { type Column, DataTable } from "../ui/data-table.tsx";
import { CallNet } from "./call-net.tsx";
import { Outcome } from "./outcome.tsx";

export const callLinkId = (id: string) => `call-${id}`;

const COLUMNS: Column<Call>[] = [
  {
    header: "Tool",
    cell: (call) => <CallLink call={call} />,
  },
  {
    header: "Agent",
    cell: (call) => <span className="line-clamp-2 md:max-w-48">{displayName("agent", call.agent)}</span>,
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

/** Stepping from call to call changes the address, which must not draw a long list again. */
export const CallsTable = memo(({ calls }: { calls: Call[] }) => (
  <DataTable label="Calls" columns={COLUMNS} rows={calls} rowKey={(call) => call.id} />
));

function CallLink({ call }: { call: Call }) {
  const search = useSearch();
  return (
    <Link
      search={{ ...search, call: call.id }}
      keepsScroll
      id={callLinkId(call.id)}
      aria-current={search.call === call.id || undefined}
      data-row-link
      className="line-clamp-2 w-fit md:max-w-56 rounded-xs font-medium after:absolute after:inset-0"
    >
      {displayName("tool", call.tool)}
    </Link>
  );
}
