import type { ApiKey } from "@keepline/core/contracts";
import { api } from "../api/client.ts";
import { useApi } from "../api/hooks.ts";
import { formatDate, formatDayAndTime } from "../format/dates.ts";
import { formatCount } from "../format/numbers.ts";
import { formatName } from "../format/text.ts";
import { Badge } from "../ui/badge.tsx";
import { type Column, DataTable } from "../ui/data-table.tsx";
import { DialogButton } from "../ui/dialog-button.tsx";
import { Empty } from "../ui/empty.tsx";
import { Panel } from "../ui/panel.tsx";
import { QueryState } from "../ui/query-state.tsx";
import { CreateKeyPanel } from "./create-key-panel.tsx";

const COLUMNS: Column<ApiKey>[] = [
  {
    header: "Name",
    cell: (key) => (
      <>
        <p className="font-medium">{formatName(key.name)}</p>
        <p className="code text-muted">{key.prefix}…</p>
      </>
    ),
  },
  { header: "Last used", cell: (key) => (key.lastUsedAt ? formatDayAndTime(key.lastUsedAt) : "Never") },
  { header: "Status", cell: (key) => <Status apiKey={key} /> },
  {
    header: "Tokens this month",
    kind: "number",
    cell: (key) =>
      formatCount(key.usedTokens) +
      (key.monthlyTokens === null ? "" : ` of ${formatCount(key.monthlyTokens)}`),
  },
  { header: "Actions", kind: "actions", cell: (key) => key.canRevoke && <RevokeButton apiKey={key} /> },
];

export function KeysPage() {
  const keys = useApi("GET /api/keys");
  return (
    <>
      <CreateKeyPanel />
      <Panel title="Keys">
        <QueryState
          query={keys}
          height={140}
          empty={(data) =>
            data.keys.length === 0 && <Empty title="No keys yet">An agent needs one to reach Keepline.</Empty>
          }
        >
          {(data) => <DataTable label="Keys" columns={COLUMNS} rows={data.keys} rowKey={(key) => key.id} />}
        </QueryState>
      </Panel>
    </>
  );
}

function Status({ apiKey: { revokedAt, expiresAt } }: { apiKey: ApiKey }) {
  if (revokedAt) return <Badge>Revoked</Badge>;
  if (!expiresAt) return "Active";
  return new Date(expiresAt) < new Date() ? <Badge>Expired</Badge> : `Expires ${formatDate(expiresAt)}`;
}

function RevokeButton({ apiKey }: { apiKey: ApiKey }) {
  return (
    <DialogButton
      danger
      label="Revoke"
      title={`Revoke ${formatName(apiKey.name)}?`}
      submitLabel="Revoke key"
      onSubmit={() => api("DELETE /api/keys/:id", { param: apiKey.id })}
    >
      <p>It stops working within seconds, for good. Agents that use it go on with whole results.</p>
    </DialogButton>
  );
}
