import { drizzleAdapter } from "better-auth/adapters/drizzle";
import { betterAuth } from "better-auth/minimal";
import { eq } from "drizzle-orm";
import type { Config } from "../config.ts";
import type { Database } from "../db/database.ts";
import { createId, createSecret } from "../ids.ts";
import { forgetPasswordResetLinks } from "./password-reset.ts";
import { accounts, secrets, sessions, users, verifications } from "./tables.ts";

export type Auth = Awaited<ReturnType<typeof createAuth>>;

/**
 * better-auth keeps passwords and sessions. Its HTTP handler is not mounted: Keepline's own routes call it,
 * so that they share one error format, rate limiter and cross-site check with all the others.
 */
export async function createAuth(db: Database, config: Config) {
  return betterAuth({
    secret: config.secret ?? (await readSessionSecret(db)),
    baseURL: config.publicUrl ?? "http://localhost",
    database: drizzleAdapter(db, {
      provider: "pg",
      schema: { user: users, session: sessions, account: accounts, verification: verifications },
      transaction: true,
    }),
    emailAndPassword: {
      enabled: true,
      revokeSessionsOnPasswordReset: true,
      onPasswordReset: ({ user }) => forgetPasswordResetLinks(db, user.id),
    },
    verification: { storeIdentifier: "hashed" },
    advanced: {
      cookiePrefix: "keepline",
      // Whether a cookie is Secure is decided for each request, as it is passed on.
      useSecureCookies: false,
      ipAddress: { disableIpTracking: true },
      database: { generateId: ({ model }) => createId(model) },
    },
    // Its messages quote mail addresses and queries. What it throws is logged like any other error.
    logger: { disabled: true },
    telemetry: { enabled: false },
  });
}

/** The first instance to start makes the secret, so there is no default to forget. */
async function readSessionSecret(db: Database): Promise<string> {
  await db.insert(secrets).values({ name: "session", value: createSecret() }).onConflictDoNothing();
  const [secret] = await db.select().from(secrets).where(eq(secrets.name, "session"));
  if (!secret) throw new Error("The session secret was not saved.");
  return secret.value;
}
