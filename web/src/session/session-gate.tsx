import { useQuery } from "@tanstack/react-query";
import { Navigate } from "@tanstack/react-router";
import { useState } from "react";
import { Shell } from "../shell/shell.tsx";
import { Failure } from "../ui/query-state.tsx";
import { NoWorkspace } from "./no-workspace.tsx";
import { SessionContext, sessionQuery } from "./session.ts";

const QUOTA_REFRESH_MS = 60_000;

export function SessionGate() {
  const query = useQuery({ ...sessionQuery, refetchInterval: QUOTA_REFRESH_MS });
  const session = query.data;

  if (session === undefined) return <main>{query.isError && <Failure query={query} height={480} />}</main>;
  if (session === null) return <SignedOutRedirect />;
  if (!session.workspace) return <NoWorkspace />;
  return (
    <SessionContext value={{ ...session, workspace: session.workspace }}>
      <Shell key={session.workspace.id} />
    </SessionContext>
  );
}

/** A newcomer at the front door is offered an account. A link to a page leads back there after sign-in. */
function SignedOutRedirect() {
  const [next] = useState(location.pathname + location.search);
  return next === "/" ? (
    <Navigate to="/sign-up" replace />
  ) : (
    <Navigate to="/sign-in" search={{ next }} replace />
  );
}
