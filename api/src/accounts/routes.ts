import {
  changePasswordContract,
  deleteAccountContract,
  instanceContract,
  requestPasswordResetContract,
  resetPasswordContract,
  sessionContract,
  signInContract,
  signOutContract,
  signUpContract,
} from "@keepline/core/contracts";
import { chosenWorkspaceId } from "../http/authenticate.ts";
import { clientAddress } from "../http/client.ts";
import { DONE, implement } from "../http/implement.ts";
import { ATTEMPTS, limitAttempts, limitGuesses } from "../limits/limit-attempts.ts";
import { readQuota } from "../limits/quota.ts";
import { listMemberships } from "../members/find-member.ts";
import { confirmPassword, deleteAccount } from "./delete-account.ts";
import { forgetPasswordResetLinks, mailPasswordResetLink } from "./password-reset.ts";
import { callAuth, presentUser, withSession } from "./sessions.ts";
import { isSignUpOpen, signUp } from "./sign-up.ts";

export const accountRoutes = [
  implement(instanceContract, async ({ services }) => ({
    signUp: (await isSignUpOpen(services)) ? ("open" as const) : ("invitation" as const),
    passwordResetByMail: services.config.smtpUrl !== undefined,
  })),

  implement(signUpContract, async ({ c, services, body: { invitation, ...body } }) => {
    await limitAttempts(services, ATTEMPTS.fromAddress(clientAddress(c, services.config)));
    const user = await signUp(services, invitation, async () => {
      const reply = await withSession(c, services, (request) =>
        services.auth.api.signUpEmail({ ...request, body }),
      );
      return presentUser(reply.user);
    });
    return { user };
  }),

  implement(signInContract, async ({ c, services, body }) => {
    const guesser = { email: body.email, address: clientAddress(c, services.config) };
    const { user } = await limitGuesses(services, guesser, () =>
      withSession(c, services, (request) => services.auth.api.signInEmail({ ...request, body })),
    );
    return { user: presentUser(user) };
  }),

  implement(signOutContract, async ({ c, services }) => {
    await withSession(c, services, (request) => services.auth.api.signOut(request));
    return DONE;
  }),

  implement(requestPasswordResetContract, async ({ c, services, body: { email } }) => {
    await limitAttempts(
      services,
      ATTEMPTS.fromAddress(clientAddress(c, services.config)),
      ATTEMPTS.mails(email),
    );
    mailPasswordResetLink(services, email);
    return DONE;
  }),

  implement(resetPasswordContract, async ({ c, services, body }) => {
    await limitAttempts(services, ATTEMPTS.fromAddress(clientAddress(c, services.config)));
    await callAuth(services, services.auth.api.resetPassword({ body }));
    return DONE;
  }),

  implement(changePasswordContract, async ({ c, services, caller, body }) => {
    const guesser = { email: caller.user.email, address: clientAddress(c, services.config) };
    await limitGuesses(services, guesser, () =>
      withSession(c, services, (request) =>
        services.auth.api.changePassword({ ...request, body: { ...body, revokeOtherSessions: true } }),
      ),
    );
    await forgetPasswordResetLinks(services.db, caller.user.id);
    return DONE;
  }),

  implement(deleteAccountContract, async ({ c, services, caller: { user }, body: { password } }) => {
    const guesser = { email: user.email, address: clientAddress(c, services.config) };
    await limitGuesses(services, guesser, () => confirmPassword(services.auth, user, password));
    await deleteAccount(services, user);
    await withSession(c, services, (request) => services.auth.api.signOut(request));
    return DONE;
  }),

  implement(sessionContract, async ({ c, services, caller: { user } }) => {
    const memberships = await listMemberships(services, user);
    const current =
      memberships.find(({ workspace }) => workspace.id === chosenWorkspaceId(c)) ?? memberships[0];
    return {
      user,
      workspaces: memberships.map(({ workspace: { id, name }, role }) => ({ id, name, role })),
      workspace: current
        ? {
            ...current.workspace,
            role: current.role,
            canReadText: current.canReadText,
            quota: await readQuota(services, current.workspace),
          }
        : null,
    };
  }),
];
