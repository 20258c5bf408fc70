import { startMailServer } from "@keepline/api/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { shrink } from "../testing/calls.ts";
import { button, expectText, field, fill, link, region, row } from "../testing/page.ts";
import { hasChromium, PHONE, useDashboard } from "../testing/use-dashboard.ts";

const PASSWORD = "a long passphrase";

describe.runIf(hasChromium)("accounts and settings", () => {
  const dashboard = useDashboard();
  const usageStatus = async (key: string) =>
    (await fetch(`${dashboard.server.url}/v1/usage`, { headers: { authorization: `Bearer ${key}` } })).status;

  test("returns to the asked page after sign-in, and keeps what was typed after a refusal", async () => {
    const { email, password } = await dashboard.signUp();
    const page = await dashboard.open("/calls?range=7d");
    await fill(page, { Email: email, Password: "not the password" });
    await button(page, "Sign in").click();
    await expectText(page.getByRole("alert")).toMatch(/password/i);
    await fill(page, { Password: password });
    await button(page, "Sign in").click();
    await page.waitForURL("/calls?range=7d");

    await button(page, "Sign out").click();
    await page.waitForURL("/sign-in");
    await page.goto("/");
    await page.getByText("Welcome back").waitFor();
    await (await dashboard.open("/")).waitForURL("/sign-up");
  });

  test("stays on this server after sign-in, whatever the link asks for", async () => {
    const { email, password } = await dashboard.signUp();
    const page = await dashboard.open("/sign-in?next=.example.com");
    await fill(page, { Email: email, Password: password });
    await button(page, "Sign in").click();
    await page.waitForURL("/");
  });

  test("resets a password by a link that works once, and signs other pages out", async () => {
    const account = await dashboard.signUp();
    const stale = await dashboard.open("/settings/keys", account);
    await row(stale, "Keys", "Active").waitFor();
    const resetLink = await dashboard.server.admin.createPasswordResetLink(account.email);
    const { pathname, search } = new URL(resetLink);

    const page = await dashboard.open(pathname + search);
    const setPassword = async () => {
      await fill(page, { "New password": "another passphrase" });
      await button(page, "Set password").click();
    };
    await setPassword();
    await link(page, "Sign in").click();
    await fill(page, { Email: account.email, Password: "another passphrase" });
    await button(page, "Sign in").click();
    await page.waitForURL("/");

    await page.goto(pathname + search);
    await setPassword();
    await expectText(page.getByRole("alert")).toMatch(/link/);
    await link(stale, "Members").click();
    await stale.waitForURL(/\/sign-in\?next=/);
  });

  test("invites a member, who reads stored text only once the owner allows it", async () => {
    const account = await dashboard.signUp();
    await shrink(account);
    const owner = await dashboard.open("/settings/members", account);
    await button(owner, "Create invitation").click();
    const invitation = new URL(await owner.getByRole("figure").locator("pre").innerText()).pathname;

    const member = await dashboard.open(invitation, undefined, { viewport: PHONE });
    await fill(member, { Name: "Second User", Email: "second@example.com", Password: PASSWORD });
    await button(member, "Sign up").click();
    await button(member, "Menu").click();
    await link(member, "Calls").click();
    await link(member, "run_tests").click();
    await expectText(member.getByRole("dialog")).toContain("only owners may read stored text");
    await link(owner, "Retention").click();
    await field(owner, "Members may read stored text").check();
    await button(owner, "Save").click();
    await owner.getByText("Saved.").waitFor();
    await member.reload();
    await region(member, "View").waitFor();
    await member.goto("/settings/retention");
    expect(await button(member, "Delete all text").isDisabled()).toBe(true);
    await member.goto("/settings/keys");
    await member.getByText("Active").waitFor();
    expect(await button(member, "Revoke").count()).toBe(0);

    await link(owner, "Members").click();
    await button(row(owner, "Members", "Second User"), "Remove").click();
    await button(owner, "Remove member").click();
    await row(owner, "Members", "Second User").waitFor({ state: "detached" });
    await member.reload();
    await member.getByText("You have no workspace").waitFor();
  });

  test("joins a second workspace with an account, and switches between the two", async () => {
    const [host, guest] = await Promise.all([dashboard.signUp(), dashboard.signUp()]);
    await host.dashboard("PATCH", "/api/workspace", { name: "Host team" });
    await shrink(host);
    const { body } = await host.dashboard("POST", "/api/invitations", {});

    const page = await dashboard.open(new URL(body.url).pathname, guest);
    await expectText(page.getByRole("heading", { level: 1 })).toBe("Join Host team");
    await button(page, "Join workspace").click();
    await row(page, "Agents", "builder").waitFor();
    await field(page, "Workspace").selectOption(guest.workspaceId);
    await page.getByText("Waiting for your first call").waitFor();
  });

  test("creates a key that is shown once, and revokes it", async () => {
    const page = await dashboard.open("/settings", await dashboard.signUp());
    await fill(page, { "Key name": "staging", "Monthly tokens": "5000" });
    await field(page, "Expires").selectOption("In 30 days");
    await button(page, "Create key").click();
    const key = await page.getByRole("figure", { name: "Your key" }).locator("pre").innerText();
    expect(await usageStatus(key)).toBe(200);

    await page.reload();
    await expectText(row(page, "Keys", "staging")).toMatch(/Expires .* 0 of 5K/);
    expect(await page.content()).not.toContain(key);
    await button(row(page, "Keys", "staging"), "Revoke").click();
    await button(page, "Revoke key").click();
    await expectText(row(page, "Keys", "staging")).toContain("Revoked");
    await expect.poll(() => usageStatus(key), { timeout: 10_000 }).toBe(401);
  });

  test("forecasts the quota, and says on every page when it is used up", async () => {
    const account = await dashboard.signUp();
    const { tokensBefore } = await shrink(account);
    const page = await dashboard.open("/settings/quota", account);
    await expectText(region(page, "Monthly quota")).toContain(
      `${tokensBefore.toLocaleString("en-US")} of 50,000,000 tokens`,
    );
    await expectText(region(page, "Monthly quota")).toContain("lasts the month");

    await dashboard.server.admin.setPlan(account.workspaceId, { monthlyTokens: tokensBefore });
    await page.goto("/calls");
    await link(page, "This month's quota is used up.").click();
    await expectText(region(page, "Monthly quota")).toContain("The quota is used up.");
  });

  test("adds, edits and deletes a policy", async () => {
    const account = await dashboard.signUp();
    const page = await dashboard.open("/settings/policies", account);
    await button(page, "Add policy").click();
    await fill(page, { Tool: "run_*" });
    await button(page, "Save policy").click();
    await expectText(page.getByRole("alert")).toContain("must set");
    await fill(page, { "Budget in tokens": "800" });
    await button(page, "Save policy").click();
    await button(row(page, "Policies", "run_*"), "Edit").click();
    await field(page, "Shadow mode").selectOption("On");
    await button(page, "Save policy").click();
    await expectText(row(page, "Policies", "run_*")).toContain("Shadow mode · At most 800 tokens All agents");

    await button(page, "Add policy").click();
    await fill(page, { Tool: "run_*", "Budget in tokens": "900" });
    await button(page, "Save policy").click();
    await expectText(page.getByRole("alert")).toContain("have a policy already");
    await button(page, "Cancel").click();
    await button(page, "Delete").click();
    await page.getByText("No policies").waitFor();
  });

  test("deletes one scope's text, then all text, then the workspace", async () => {
    const account = await dashboard.signUp();
    await Promise.all([shrink(account, { scope: "customer-1" }), shrink(account), shrink(account)]);
    const page = await dashboard.open("/settings/retention", account);
    await button(page, "Delete one scope").click();
    await fill(page, { Scope: "customer-1" });
    await button(page, "Delete").click();
    await page.getByText("Deleted 1 original.").waitFor();
    await button(page, "Delete all text").click();
    await button(page, "Delete").click();
    await page.getByText("Deleted 2 originals.").waitFor();

    await link(page, "Workspace").click();
    await fill(page, { Name: "Doomed" });
    await button(page, "Rename").click();
    await page.getByText("Renamed.").waitFor();
    await button(page, "Delete workspace").click();
    await fill(page, { "Workspace name": "Doomed" });
    await button(page, "Delete for good").click();
    await page.getByText("You have no workspace").waitFor();
    await button(page, "New workspace").click();
    await fill(page, { "Workspace name": "Fresh start" });
    await button(page, "Create workspace").click();
    await page.getByText("Waiting for your first call").waitFor();
    await link(page, "Settings").click();
    await page.getByText("No keys yet").waitFor();
  });

  test("asks for a sign-in when a change meets an ended session", async () => {
    const account = await dashboard.signUp();
    const page = await dashboard.open("/settings/keys", account);
    await row(page, "Keys", "Active").waitFor();
    await account.dashboard("POST", "/api/auth/sign-out");
    await button(page, "Create key").click();
    await page.getByText("You are signed out.").waitFor();
    expect(new URL(page.url()).searchParams.get("next")).toBe("/settings/keys");
  });

  test("changes the password, and deletes the account once no team depends on it", async () => {
    const account = await dashboard.signUp();
    const { body } = await account.dashboard("POST", "/api/invitations", {});
    const colleague = await dashboard.server.signUp({ invitation: body.url.split("/").at(-1) });
    const page = await dashboard.open("/settings/account", account);
    await fill(page, { "Current password": account.password, "New password": "another passphrase" });
    await button(page, "Change password").click();
    await page.getByText("Changed.").waitFor();
    expect(await field(page, "New password").inputValue()).toBe("");

    const deleteWith = async (password: string) => {
      await fill(page.getByRole("dialog"), { Password: password });
      await button(page, "Delete for good").click();
    };
    await button(page, "Delete account").click();
    await deleteWith(account.password);
    await expectText(page.getByRole("alert")).toBe("Password is wrong.");
    await deleteWith("another passphrase");
    await expectText(page.getByRole("alert")).toMatch(/owner/);
    await colleague.dashboard("DELETE", `/api/members/${colleague.userId}`);
    await deleteWith("another passphrase");
    await page.waitForURL("/sign-up");
    await expect.poll(() => usageStatus(account.key), { timeout: 10_000 }).toBe(401);
  });

  test("follows the operator's choices: sign-up by invitation, and reset links by mail", async () => {
    const { email } = await dashboard.signUp();
    const mail = await startMailServer();
    onTestFinished(() => mail.close());
    await dashboard.server.restart({
      KEEPLINE_SIGN_UP: "invitation",
      KEEPLINE_SMTP_URL: mail.url,
      KEEPLINE_MAIL_FROM: "keepline@example.com",
      KEEPLINE_PUBLIC_URL: dashboard.server.url,
    });

    const page = await dashboard.open("/sign-up");
    await page.getByText("takes new accounts by invitation").waitFor();
    await link(page, "Sign in").click();
    await link(page, "Forgot your password?").click();
    await button(page, "Send reset link").waitFor();
    await fill(page, { Email: email });
    await button(page, "Send reset link").click();
    await page.getByText("a link is on its way").waitFor();
    await expect.poll(() => mail.messages.join(), { timeout: 10_000 }).toContain("/reset-password?token=");
  });
});
