import { useApi, useApiMutation } from "../api/hooks.ts";
import { formatDate } from "../format/dates.ts";
import { Button } from "../ui/button.tsx";
import { CodeBlock } from "../ui/code-block.tsx";
import { DataTable } from "../ui/data-table.tsx";
import { Empty } from "../ui/empty.tsx";
import { ErrorMessage } from "../ui/error-message.tsx";
import { Form } from "../ui/form.tsx";
import { Panel } from "../ui/panel.tsx";
import { QueryState } from "../ui/query-state.tsx";
import { Select } from "../ui/select.tsx";
import { ROLE_NAMES } from "./role-names.ts";

export function InvitationsPanel() {
  const invitations = useApi("GET /api/invitations");
  const invite = useApiMutation("POST /api/invitations");
  const revoke = useApiMutation("DELETE /api/invitations/:id", () => invite.reset());

  return (
    <Panel
      title="Invitations"
      description="A link lets one person join within seven days."
      actions={
        <Form
          className="flex gap-2"
          onValues={({ text }) =>
            invite.mutate({ body: { role: text("role") === "owner" ? "owner" : "member" } })
          }
        >
          <Select aria-label="Role" name="role">
            <option value="member">Member</option>
            <option value="owner">Owner</option>
          </Select>
          <Button type="submit" variant="primary" disabled={invite.isPending}>
            Create invitation
          </Button>
        </Form>
      }
    >
      <div className="grid gap-3 px-5 pb-3 empty:hidden">
        <ErrorMessage error={invite.error ?? revoke.error} />
        {invite.data && <CodeBlock label="Invitation link, shown once" code={invite.data.url} />}
      </div>
      <QueryState
        query={invitations}
        height={90}
        empty={(data) => data.invitations.length === 0 && <Empty title="No open invitations" />}
      >
        {(data) => (
          <DataTable
            label="Invitations"
            rows={data.invitations}
            rowKey={({ id }) => id}
            columns={[
              { header: "Role", cell: ({ role }) => ROLE_NAMES[role] },
              { header: "Created", cell: ({ createdAt }) => formatDate(createdAt) },
              { header: "Expires", cell: ({ expiresAt }) => formatDate(expiresAt) },
              {
                header: "Actions",
                kind: "actions",
                cell: ({ id }) => (
                  <Button variant="danger" onClick={() => revoke.mutate({ param: id })}>
                    Revoke
                  </Button>
                ),
              },
            ]}
          />
        )}
      </QueryState>
    </Panel>
  );
}
