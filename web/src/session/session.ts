import { queryOptions } from "@tanstack/react-query";
import { createContext, use } from "react";
import { hasStatus } from "../api/api-error.ts";
import { rememberWorkspace } from "../api/chosen-workspace.ts";
import { api } from "../api/client.ts";
import type { Reply } from "../api/routes.ts";

type SessionReply = Reply<"GET /api/session">;
export type Session = SessionReply & { workspace: NonNullable<SessionReply["workspace"]> };

/** Null when nobody is signed in. */
export const sessionQuery = queryOptions({
  queryKey: ["session"],
  async queryFn() {
    try {
      const session = await api("GET /api/session");
      if (session.workspace) rememberWorkspace(session.workspace.id);
      return session;
    } catch (error) {
      if (hasStatus(error, 401)) return null;
      throw error;
    }
  },
});

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error("useSession needs a SessionGate above it.");
  return session;
}

export function useIsOwner(): boolean {
  return useSession().workspace.role === "owner";
}
