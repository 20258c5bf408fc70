import { z } from "zod";
import { defineContract } from "./contract.ts";
import { done, label, storableText } from "./fields.ts";
import { quota, role, workspace } from "./workspaces.ts";

const tag = "Accounts";
const email = z.email().max(254).toLowerCase().meta({ example: "user@example.com" });
const password = z.string().min(8).max(128).meta({ example: "a long passphrase" });
const attemptedPassword = z.string().min(1).max(128).meta({ example: "a long passphrase" });
const token = storableText.min(1).max(200);

const user = z.object({ id: z.string(), name: z.string(), email: z.string() });

export const instanceContract = defineContract({
  method: "get",
  path: "/api/instance",
  access: "public",
  tag,
  summary: "Tell what the sign-in page may offer",
  reply: z.object({
    signUp: z.enum(["open", "invitation"]),
    passwordResetByMail: z.boolean(),
  }),
});

export const signUpContract = defineContract({
  method: "post",
  path: "/api/auth/sign-up/email",
  access: "public",
  tag,
  summary: "Create an account and set its session cookie",
  description: "The account joins the invitation's workspace, or gets a workspace of its own.",
  body: z.object({
    name: label.meta({ example: "Test User" }),
    email,
    password,
    invitation: token.optional().meta({ description: "The token in an invitation's link." }),
  }),
  reply: z.object({ user }),
});

export const signInContract = defineContract({
  method: "post",
  path: "/api/auth/sign-in/email",
  access: "public",
  tag,
  summary: "Sign in and set the session cookie",
  body: z.object({ email, password: attemptedPassword }),
  reply: z.object({ user }),
});

export const signOutContract = defineContract({
  method: "post",
  path: "/api/auth/sign-out",
  access: "user",
  tag,
  summary: "End this session",
  reply: done,
});

export const requestPasswordResetContract = defineContract({
  method: "post",
  path: "/api/auth/request-password-reset",
  access: "public",
  tag,
  summary: "Mail a link that sets a new password",
  description: "The reply is the same whether or not the address has an account.",
  body: z.object({ email }),
  reply: done,
});

export const resetPasswordContract = defineContract({
  method: "post",
  path: "/api/auth/reset-password",
  access: "public",
  tag,
  summary: "Set a new password and end every session",
  body: z.object({ token, newPassword: password }),
  reply: done,
});

export const changePasswordContract = defineContract({
  method: "post",
  path: "/api/auth/change-password",
  access: "user",
  tag,
  summary: "Change the password and end the other sessions",
  body: z.object({ currentPassword: attemptedPassword, newPassword: password }),
  reply: done,
});

export const deleteAccountContract = defineContract({
  method: "post",
  path: "/api/auth/delete-account",
  access: "user",
  tag,
  summary: "Delete the account, and each workspace that has no other member",
  description:
    "The keys that it created elsewhere are revoked. The last owner of a workspace with other members gets a 409.",
  body: z.object({ password: attemptedPassword }),
  reply: done,
});

export const sessionContract = defineContract({
  method: "get",
  path: "/api/session",
  access: "user",
  tag,
  summary: "Read the signed-in user and their workspaces",
  reply: z.object({
    user,
    workspaces: z.array(z.object({ id: z.string(), name: z.string(), role })),
    workspace: workspace.extend({ role, canReadText: z.boolean(), quota }).nullable().meta({
      description:
        "The chosen workspace if the user belongs to it, else their first. Null when they have none.",
    }),
  }),
});
