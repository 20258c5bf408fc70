import { api } from "../api/client.ts";
import { useApi } from "../api/hooks.ts";
import type { Reply } from "../api/routes.ts";
import { formatDate } from "../format/dates.ts";
import { formatName } from "../format/text.ts";
import { loadAfresh } from "../navigation/load-afresh.ts";
import { useIsOwner, useSession } from "../session/session.ts";
import { type Column, DataTable } from "../ui/data-table.tsx";
import { DialogButton } from "../ui/dialog-button.tsx";
import { Panel } from "../ui/panel.tsx";
import { QueryState } from "../ui/query-state.tsx";
import { InvitationsPanel } from "./invitations-panel.tsx";
import { ROLE_NAMES } from "./role-names.ts";

type Member = Reply<"GET /api/members">["members"][number];

const COLUMNS: Column<Member>[] = [
  {
    header: "Member",
    cell: (member) => (
      <>
        <p className="font-medium">{formatName(member.name)}</p>
        <p className="text-xs text-muted">{member.email}</p>
      </>
    ),
  },
  { header: "Role", cell: (member) => ROLE_NAMES[member.role] },
  { header: "Joined", cell: (member) => formatDate(member.joinedAt) },
  { header: "Actions", kind: "actions", cell: (member) => <MemberActions member={member} /> },
];

export function MembersPage() {
  const members = useApi("GET /api/members");
  const isOwner = useIsOwner();
  return (
    <>
      <Panel
        title="Members"
        description="Members see the figures and make keys. Owners also change settings and invite."
      >
        <QueryState query={members} height={90}>
          {(data) => (
            <DataTable label="Members" columns={COLUMNS} rows={data.members} rowKey={(member) => member.id} />
          )}
        </QueryState>
      </Panel>
      {isOwner && <InvitationsPanel />}
    </>
  );
}

function MemberActions({ member }: { member: Member }) {
  const isOwner = useIsOwner();
  const isSelf = useSession().user.id === member.id;
  const role = member.role === "owner" ? "member" : "owner";
  return (
    <div className="inline-flex gap-2">
      {isOwner && !isSelf && (
        <DialogButton
          label={`Make ${role}`}
          title={`Change the role of ${formatName(member.name)}?`}
          submitLabel="Change role"
          onSubmit={() => api("PATCH /api/members/:id", { param: member.id, body: { role } })}
        >
          <p>An owner can change every setting, remove members and delete the workspace.</p>
        </DialogButton>
      )}
      {(isOwner || isSelf) && (
        <DialogButton
          danger
          label={isSelf ? "Leave" : "Remove"}
          title={isSelf ? "Leave this workspace?" : `Remove ${formatName(member.name)}?`}
          submitLabel={isSelf ? "Leave workspace" : "Remove member"}
          onSubmit={async () => {
            await api("DELETE /api/members/:id", { param: member.id });
            if (isSelf) await loadAfresh("/");
          }}
        >
          <p>Coming back takes a new invitation.</p>
        </DialogButton>
      )}
    </div>
  );
}
