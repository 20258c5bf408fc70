import { eq } from "drizzle-orm";
import { createTransport } from "nodemailer";
import type { Queryable } from "../db/database.ts";
import { ApiError } from "../errors.ts";
import { createSecret } from "../ids.ts";
import type { Services } from "../services.ts";
import type { Auth } from "./auth.ts";
import { verifications } from "./tables.ts";

const LINK_LIFE_MS = 60 * 60_000;

/** A link that sets a new password once, within an hour. Undefined for an address with no account. */
export async function createPasswordResetLink(auth: Auth, origin: string, email: string) {
  const { internalAdapter } = await auth.$context;
  const found = await internalAdapter.findUserByEmail(email.toLowerCase());
  if (!found) return undefined;
  const token = createSecret();
  await internalAdapter.createVerificationValue({
    identifier: `reset-password:${token}`,
    value: found.user.id,
    expiresAt: new Date(Date.now() + LINK_LIFE_MS),
  });
  return `${origin}/reset-password?token=${token}`;
}

/** An older link must not undo a new password, or outlive its account. */
export async function forgetPasswordResetLinks(db: Queryable, userId: string): Promise<void> {
  await db.delete(verifications).where(eq(verifications.value, userId));
}

/** Returns at once, so that neither the reply nor its timing tells whether the address has an account. */
export function mailPasswordResetLink({ auth, config, background }: Services, email: string): void {
  const { smtpUrl, mailFrom, publicUrl } = config;
  if (!smtpUrl || !publicUrl) {
    const message = "This server sends no mail. Its operator can make you a link with `keepline admin`.";
    throw new ApiError("conflict", message);
  }
  background.run("mailing a password reset", async () => {
    const link = await createPasswordResetLink(auth, publicUrl, email);
    if (!link) return;
    await createTransport(smtpUrl).sendMail({
      from: mailFrom,
      to: email,
      subject: "Reset your Keepline password",
      text: `Open this link within an hour to set a new password:\n\n${link}\n\nIf you did not ask for it, ignore this mail.\n`,
    });
  });
}
