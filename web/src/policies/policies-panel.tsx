import type { Policy } from "@keepline/core/contracts";
import { useApi, useApiMutation } from "../api/hooks.ts";
import { plural } from "../format/numbers.ts";
import { displayName } from "../savings/dimensions.ts";
import { useIsOwner } from "../session/session.ts";
import { Button } from "../ui/button.tsx";
import { type Column, DataTable } from "../ui/data-table.tsx";
import { Empty } from "../ui/empty.tsx";
import { ErrorMessage } from "../ui/error-message.tsx";
import { Panel } from "../ui/panel.tsx";
import { QueryState } from "../ui/query-state.tsx";
import { PolicyButton } from "./policy-button.tsx";

const COLUMNS: Column<Policy>[] = [
  { header: "Effect", cell: (policy) => <span className="font-medium">{describeEffect(policy)}</span> },
  { header: "Agent", cell: ({ agent }) => (agent === "*" ? "All agents" : displayName("agent", agent)) },
  { header: "Tool", cell: ({ tool }) => (tool === "*" ? "All tools" : displayName("tool", tool)) },
];

function describeEffect({ neverTrim, shadow, budget }: Policy): string {
  const effects = [
    neverTrim !== null && (neverTrim ? "Never trim" : "Trim"),
    shadow !== null && (shadow ? "Shadow mode" : "No shadow mode"),
    budget !== null && `At most ${plural(budget, "token")}`,
  ];
  return effects.filter(Boolean).join(" · ");
}

/** The policies that apply to one agent, or all of the workspace's. */
export function PoliciesPanel({ agent }: { agent?: string }) {
  const policies = useApi("GET /api/policies", { query: { agent } });
  const remove = useApiMutation("DELETE /api/policies/:id");
  const isOwner = useIsOwner();

  const actions: Column<Policy> = {
    header: "Actions",
    kind: "actions",
    cell: (policy) => (
      <div className="inline-flex gap-2">
        <PolicyButton policy={policy} />
        <Button variant="danger" onClick={() => remove.mutate({ param: policy.id })}>
          Delete
        </Button>
      </div>
    ),
  };

  return (
    <Panel
      title="Policies"
      description="The most specific one wins. A change never touches a view that was already sent."
      actions={isOwner && <PolicyButton agent={agent} />}
    >
      <div className="px-5 pb-3 empty:hidden">
        <ErrorMessage error={remove.error} />
      </div>
      <QueryState
        query={policies}
        height={100}
        empty={(data) =>
          data.policies.length === 0 && <Empty title="No policies">Keepline chooses each view's size.</Empty>
        }
      >
        {(data) => (
          <DataTable
            label="Policies"
            columns={isOwner ? [...COLUMNS, actions] : COLUMNS}
            rows={data.policies}
            rowKey={({ id }) => id}
          />
        )}
      </QueryState>
    </Panel>
  );
}
