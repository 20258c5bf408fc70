import type { Access } from "@keepline/core/contracts";
import { readUser, type User } from "../accounts/sessions.ts";
import { ApiError, secondsUntil } from "../errors.ts";
import type { KeyCaller } from "../keys/key-cache.ts";
import { ATTEMPTS, limitAttempts } from "../limits/limit-attempts.ts";
import { findMember, type MemberCaller } from "../members/find-member.ts";
import type { Services } from "../services.ts";
import type { AppContext } from "./context.ts";

export interface Callers {
  public: undefined;
  user: { user: User };
  member: MemberCaller;
  owner: MemberCaller;
  key: KeyCaller;
  gateway: KeyCaller;
}

export const authenticators: { [A in Access]: (c: AppContext, services: Services) => Promise<Callers[A]> } = {
  public: async () => undefined,
  user: async (c, services) => ({ user: await authenticateUser(c, services) }),
  member: authenticateMember,
  async owner(c, services) {
    const caller = await authenticateMember(c, services);
    if (caller.role !== "owner")
      throw new ApiError("forbidden", "Only an owner of the workspace can do this.");
    return caller;
  },
  async key(c, services) {
    const caller = await authenticateKey(c, services, bearerToken(c), "Authorization: Bearer <key>");
    const refusal = await refuseOverRate(c, services, caller);
    if (refusal) throw refusal;
    return caller;
  },
  // The gateway applies the rate limit itself, because it must never be in the agent's way.
  gateway: (c, services) =>
    authenticateKey(c, services, c.req.header("x-keepline-key"), "X-Keepline-Key: <key>"),
};

export function bearerToken(c: AppContext): string | undefined {
  return /^Bearer +(\S+)$/i.exec(c.env.incoming.headers.authorization ?? "")?.[1];
}

/** A query parameter serves links, which cannot set a header. */
export function chosenWorkspaceId(c: AppContext): string | undefined {
  return c.req.query("workspace") || c.req.header("x-keepline-workspace") || undefined;
}

async function authenticateUser(c: AppContext, services: Services): Promise<User> {
  const user = await readUser(c, services);
  await limitAttempts(services, ATTEMPTS.dashboard(user.id, services.config.requestsPerMinute));
  return user;
}

async function authenticateMember(c: AppContext, services: Services): Promise<MemberCaller> {
  const caller = await findMember(services, await authenticateUser(c, services), chosenWorkspaceId(c));
  c.env.facts.workspaceId = caller.workspace.id;
  return caller;
}

async function authenticateKey(
  c: AppContext,
  { keys }: Services,
  secret: string | undefined,
  header: string,
) {
  if (!secret) throw new ApiError("unauthorized", `Send a key from the dashboard in the header "${header}".`);
  const caller = await keys.authenticate(secret);
  c.env.facts.workspaceId = caller.workspace.id;
  c.env.facts.keyId = caller.key.id;
  return caller;
}

/** Counts a request against its key's rate, sets the `RateLimit-*` headers, and returns the refusal if there is one. */
export async function refuseOverRate(
  c: AppContext,
  { rateLimiter }: Services,
  { key, workspace }: KeyCaller,
) {
  const limit = workspace.requestsPerMinute;
  const { allowed, remaining, resetsAt } = await rateLimiter.take({ name: key.id, limit, windowMs: 60_000 });
  const retryAfterSeconds = secondsUntil(resetsAt);
  c.env.outgoing.setHeader("ratelimit-limit", limit);
  c.env.outgoing.setHeader("ratelimit-remaining", remaining);
  c.env.outgoing.setHeader("ratelimit-reset", retryAfterSeconds);
  if (allowed) return undefined;
  return new ApiError("rate_limited", `This key may send ${limit} requests a minute.`, { retryAfterSeconds });
}
