import { useQuery } from "@tanstack/react-query";
import { useParams } from "wouter";
import { hasStatus } from "../api/api-error.ts";
import { switchWorkspace } from "../api/chosen-workspace.ts";
import { useApi, useApiMutation } from "../api/hooks.ts";
import { Link } from "../navigation/link.tsx";
import { sessionQuery } from "../session/session.ts";
import { Form } from "../ui/form.tsx";
import { QueryState } from "../ui/query-state.tsx";
import { Submit } from "../ui/submit.tsx";
import { AuthPage } from "./auth-page.tsx";
import { SignUpForm } from "./sign-up-form.tsx";

export function InvitationPage() {
  const { token = "" } = useParams();
  const invitation = useApi("GET /api/invite/:token", { param: token });
  const session = useQuery(sessionQuery);
  const join = useApiMutation("POST /api/invite/:token", ({ workspaceId }) => switchWorkspace(workspaceId));

  if (hasStatus(invitation.error, 404)) {
    return (
      <AuthPage
        title="This invitation is no longer open"
        description="It was used, revoked or has expired. Ask the workspace's owner for a new link."
        footer={
          <Link to="/" className="link">
            Go to Keepline
          </Link>
        }
      />
    );
  }
  const { workspaceName, role } = invitation.data ?? {};
  return (
    <AuthPage
      title={`Join ${workspaceName ?? "a workspace"}`}
      description={role && `You are invited as ${role === "owner" ? "an owner" : "a member"}.`}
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
      <QueryState query={invitation} height={280}>
        {() =>
          session.data ? (
            <Form onValues={() => join.mutate({ param: token })}>
              <Submit mutation={join}>Join workspace</Submit>
            </Form>
          ) : (
            !session.isPending && <SignUpForm invitation={token} />
          )
        }
      </QueryState>
    </AuthPage>
  );
}
