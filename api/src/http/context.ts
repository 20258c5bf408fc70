import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import type { BodyBudget } from "./body-budget.ts";

/** What the request's log line says beyond its status and time. */
export interface RequestFacts {
  requestId: string;
  /** The route's pattern. The path itself can hold a token or a user's name. */
  route: string;
  workspaceId?: string;
  keyId?: string;
  errorCode?: string;
}

export interface AppEnv {
  Bindings: HttpBindings & { facts: RequestFacts; bodies: BodyBudget };
}

export type AppContext = Context<AppEnv>;
