import { eq } from "drizzle-orm";
import { ApiError } from "../errors.ts";
import { acceptInvitation, readInvitation } from "../members/invitations.ts";
import type { Services } from "../services.ts";
import { createWorkspace } from "../workspaces/workspace.ts";
import type { User } from "./sessions.ts";
import { users } from "./tables.ts";

/** Someone has to be the first on a server that is by invitation. */
export async function isSignUpOpen({ config, db }: Services): Promise<boolean> {
  return config.signUp === "open" || (await db.select({ id: users.id }).from(users).limit(1)).length === 0;
}

/** Gives a new account its workspace: the invitation's, or else its own. */
export async function signUp(
  services: Services,
  invitation: string | undefined,
  createUser: () => Promise<User>,
) {
  const { db } = services;
  if (invitation) await readInvitation(db, invitation);
  else if (!(await isSignUpOpen(services))) {
    throw new ApiError(
      "invitation_required",
      "Sign-up is by invitation. Ask a workspace's owner for a link.",
    );
  }

  const user = await createUser();
  try {
    if (invitation) await acceptInvitation(db, user, invitation);
    else await createWorkspace(db, `${user.name}'s workspace`, user.id);
  } catch (error) {
    // Two people may race for one invitation, and the loser must not keep an account.
    await db.delete(users).where(eq(users.id, user.id));
    throw error;
  }
  return user;
}
