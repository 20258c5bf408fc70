import { label } from "@keepline/core/contracts";
import { eq } from "drizzle-orm";
import { ApiError } from "../errors.ts";
import { acceptInvitation, readInvitation } from "../members/invitations.ts";
import type { Services } from "../services.ts";
import { createWorkspace } from "../workspaces/workspace.ts";
import type { User } from "./sessions.ts";
import { secrets, users } from "./tables.ts";

/** Noted apart from the accounts, so that deleting the last of them does not open the server to a stranger. */
const FIRST_ACCOUNT = "first account";

const invitationRequired = () =>
  new ApiError("invitation_required", "Sign-up is by invitation. Ask a workspace's owner for a link.");

/** Someone has to be the first on a server that is by invitation. */
export async function isSignUpOpen({ config, db }: Services): Promise<boolean> {
  return config.signUp === "open" || (await db.$count(secrets, eq(secrets.name, FIRST_ACCOUNT))) === 0;
}

/** Gives a new account its workspace: the invitation's, or else its own. */
export async function signUp(
  services: Services,
  invitation: string | undefined,
  createUser: () => Promise<User>,
) {
  const { db, config } = services;
  if (invitation) await readInvitation(db, invitation);
  else if (!(await isSignUpOpen(services))) throw invitationRequired();

  const user = await createUser();
  try {
    await db.transaction(async (tx) => {
      const first = await tx.insert(secrets).values({ name: FIRST_ACCOUNT, value: "" }).onConflictDoNothing();
      if (invitation) await acceptInvitation(tx, user, invitation);
      else if (config.signUp === "open" || first.count > 0)
        await createWorkspace(tx, workspaceNameFor(user), user.id);
      else throw invitationRequired();
    });
  } catch (error) {
    // Two people may race for one invitation or to be first, and the loser must not keep an account.
    await db.delete(users).where(eq(users.id, user.id));
    throw error;
  }
  return user;
}

/** It must pass for a name, or the settings could not be saved with it. */
function workspaceNameFor({ name }: User): string {
  const named = label.safeParse(`${name}'s workspace`);
  return named.data ?? name;
}
