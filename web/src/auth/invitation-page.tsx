import { useQuery } from "@tanstack/react-query";
import { Link, useParams } from "@tanstack/react-router";
import { hasStatus } from "../api/api-error.ts";
import { switchWorkspace } from "../api/chosen-workspace.ts";
import { apiQuery, useApiMutation } from "../api/hooks.ts";
import { sessionQuery } from "../session/session.ts";
import { Form } from "../ui/form.tsx";
import { QueryState } from "../ui/query-state.tsx";
import { Submit } from "../ui/submit.tsx";
import { AuthCard } from "./auth-card.tsx";
import { SignUpForm } from "./sign-up-form.tsx";

export function InvitationPage() {
  const { token = "" } = useParams({ strict: false });
  // Joining uses the invitation up, so reading it again would report it gone.
  const invitation = useQuery({
    ...apiQuery("GET /api/invite/:token", { param: token }),
    staleTime: "static",
  });
  const session = useQuery({ ...sessionQuery, staleTime: "static" });
  const join = useApiMutation("POST /api/invite/:token", ({ workspaceId }) => switchWorkspace(workspaceId));

  if (hasStatus(invitation.error, 404)) {
    return (
      <AuthCard
        title="This invitation is no longer open"
        description="It was used, revoked or has expired. Ask the workspace's owner for a new link."
      />
    );
  }
  return (
    <QueryState query={invitation} height={360}>
      {({ workspaceName, role }) => (
        <AuthCard
          title={`Join ${workspaceName}`}
          description={`You are invited as ${role === "owner" ? "an owner" : "a member"}.`}
          footer={
            session.data ? (
              `Signed in as ${session.data.user.email}.`
            ) : (
              <Link to="/sign-in" search={{ next: `/invite/${token}` }} className="link">
                Join with an account that you have
              </Link>
            )
          }
        >
          {session.data && (
            <Form onValues={() => join.mutate({ param: token })}>
              <Submit mutation={join}>Join workspace</Submit>
            </Form>
          )}
          {!session.data && !session.isPending && <SignUpForm invitation={token} />}
        </AuthCard>
      )}
    </QueryState>
  );
}
