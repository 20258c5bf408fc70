import { isAPIError } from "better-auth/api";
import { sql } from "drizzle-orm";
import { ApiError, type ErrorCode } from "../errors.ts";
import { publicOrigin } from "../http/client.ts";
import type { AppContext } from "../http/context.ts";
import type { Services } from "../services.ts";

export interface User {
  id: string;
  name: string;
  email: string;
}

const REFUSALS: Record<string, [ErrorCode, string]> = {
  USER_ALREADY_EXISTS_USE_ANOTHER_EMAIL: [
    "conflict",
    "This address already has an account. Sign in instead.",
  ],
  INVALID_EMAIL_OR_PASSWORD: ["invalid_credentials", "The address or the password is wrong."],
  INVALID_PASSWORD: ["invalid_request", "currentPassword: is wrong"],
  INVALID_TOKEN: ["invalid_request", "token: this link was used or has expired. Ask for a new one."],
};

/** Waits for a call to better-auth, and gives its refusals Keepline's codes. */
export async function callAuth<Result>({ db }: Pick<Services, "db">, call: Promise<Result>): Promise<Result> {
  try {
    return await call;
  } catch (error) {
    if (!isAPIError(error)) throw error;
    const refusal = REFUSALS[error.body?.code ?? ""];
    if (refusal) throw new ApiError(...refusal);
    // better-auth hides a failed query. If the database is down, this one says so.
    await db.execute(sql`select 1`);
    throw error;
  }
}

/** Runs a call that reads or changes the session, and passes on the cookies that it sets. */
export async function withSession<Result>(
  c: AppContext,
  services: Services,
  call: (request: {
    headers: Headers;
    returnHeaders: true;
  }) => Promise<{ headers: Headers; response: Result }>,
): Promise<Result> {
  const request = {
    headers: new Headers({ cookie: c.req.header("cookie") ?? "" }),
    returnHeaders: true,
  } as const;
  const { headers, response } = await callAuth(services, call(request));
  const secure = publicOrigin(c, services.config).startsWith("https:") ? "; Secure" : "";
  for (const cookie of headers.getSetCookie()) c.env.outgoing.appendHeader("set-cookie", cookie + secure);
  return response;
}

export async function readUser(c: AppContext, services: Services): Promise<User> {
  const session = await withSession(c, services, (request) => services.auth.api.getSession(request));
  if (!session) throw new ApiError("unauthorized", "Sign in first.");
  return presentUser(session.user);
}

export function presentUser({ id, name, email }: User): User {
  return { id, name, email };
}
