import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { Redirect } from "wouter";
import { chosenWorkspace } from "../api/chosen-workspace.ts";
import { retryFailedQueries } from "../api/query-client.ts";
import { LaterPage } from "../navigation/later-page.tsx";
import { toQueryString } from "../navigation/query-string.ts";
import { Shell } from "../shell/shell.tsx";
import { PAGE_HEIGHT } from "../ui/page.tsx";
import { Failure } from "../ui/query-state.tsx";
import { SessionContext, sessionQuery } from "./session.ts";

const QUOTA_REFRESH_MS = 60_000;
const RETRY_MS = 3000;

export function SessionGate({ children }: { children: ReactNode }) {
  const query = useQuery({
    ...sessionQuery,
    refetchInterval: ({ state }) => (state.error && state.data ? RETRY_MS : QUOTA_REFRESH_MS),
  });
  const session = query.data;

  // What failed while the server was away is asked for again once it is back.
  useEffect(() => {
    if (query.isSuccess) retryFailedQueries();
  }, [query.isSuccess]);

  if (session === undefined)
    return <main>{query.isError && <Failure query={query} height={PAGE_HEIGHT} />}</main>;
  if (session === null) return <SignedOutRedirect />;
  if (!session.workspace) return <LaterPage name="NoWorkspacePage" />;
  return (
    <SessionContext value={{ ...session, workspace: session.workspace }}>
      <Shell key={session.workspace.id}>{children}</Shell>
    </SessionContext>
  );
}

/** A newcomer at the front door is offered an account. Anyone else signs in, and comes back to the page. */
function SignedOutRedirect() {
  const next = location.pathname + location.search;
  const isNewcomer = next === "/" && chosenWorkspace() === undefined;
  return <Redirect replace to={isNewcomer ? "/sign-up" : `/sign-in${toQueryString({ next })}`} />;
}
