import { sql } from "drizzle-orm";
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { openAdmin } from "../admin/open-admin.ts";
import {
  cookieOf,
  DATABASES,
  MIGRATIONS,
  outcomeOf,
  sender,
  startTestServer,
  type Tenant,
  type TestServer,
} from "../testing/index.ts";
import { type MailServer, startMailServer } from "../testing/start-mail-server.ts";

const PUBLIC_URL = "https://keepline.example.com";

describe.each(DATABASES)("on %s", (database) => {
  let server: TestServer;
  let mail: MailServer;
  beforeAll(async () => {
    mail = await startMailServer();
    const env = {
      KEEPLINE_PUBLIC_URL: PUBLIC_URL,
      KEEPLINE_TRUSTED_PROXIES: "1",
      KEEPLINE_SMTP_URL: mail.url,
      KEEPLINE_MAIL_FROM: "keepline@example.com",
    };
    server = await startTestServer({ database, env });
  });
  afterEach(() => vi.useRealTimers());
  afterAll(() => Promise.all([server.close(), mail.close()]));

  const signIn = (
    { email, password }: { email: string; password: string },
    headers?: Record<string, string>,
  ) => server.send("POST", "/api/auth/sign-in/email", { email, password }, headers);
  const sessionOf = ({ dashboard }: Pick<Tenant, "dashboard">) => dashboard("GET", "/api/session");
  const useKey = async (key: string) =>
    outcomeOf(await server.send("POST", "/v1/shrink", { output: "ok" }, { authorization: `Bearer ${key}` }));
  const invite = async ({ dashboard }: Tenant, role = "member") =>
    (await dashboard("POST", "/api/invitations", { role })).body.url.replace(`${PUBLIC_URL}/invite/`, "");
  const tokenIn = (link: string) => /token=(\w+)/.exec(link)?.[1];

  describe("accounts", () => {
    test("signs up, out and in, with a cookie that scripts and plain HTTP never see", async () => {
      const tenant = await server.signUp();
      expect((await sessionOf(tenant)).body.workspace).toMatchObject({
        role: "owner",
        quota: { used: 0, limit: 50_000_000 },
      });
      expect(outcomeOf(await server.send("POST", "/api/auth/sign-up/email", tenant))).toBe("409 conflict");

      await tenant.dashboard("POST", "/api/auth/sign-out");
      expect(outcomeOf(await sessionOf(tenant))).toBe("401 unauthorized");
      const signedIn = await signIn({ ...tenant, email: tenant.email.toUpperCase() });
      expect(signedIn.headers.get("set-cookie")).toMatch(/; HttpOnly; SameSite=Lax; Secure/);
      expect(
        (await sessionOf({ dashboard: sender(server.url, { cookie: cookieOf(signedIn) }) })).body.user.email,
      ).toBe(tenant.email);
    });

    test("limits guesses for each address, whatever a caller claims to be", async () => {
      const tenant = await server.signUp();
      const from = (claim: number, address = "192.0.2.1") => ({
        "x-forwarded-for": `198.51.100.${claim}, ${address}`,
      });
      const guesses = await Promise.all(
        Array.from({ length: 12 }, (_, n) => signIn({ ...tenant, password: "wrong" }, from(n))),
      );
      expect(guesses.filter((reply) => outcomeOf(reply) === "401 invalid_credentials")).toHaveLength(10);
      expect(outcomeOf(await signIn(tenant, from(99)))).toBe("429 rate_limited");
      expect(outcomeOf(await signIn(tenant, from(99, "192.0.2.2")))).toBe("200");
      vi.setSystemTime(Date.now() + 16 * 60_000);
      expect(outcomeOf(await signIn(tenant, from(99)))).toBe("200");
    });

    test("mails a reset link that works once and ends the old sessions", async () => {
      const tenant = await server.signUp();
      for (const email of ["nobody@example.com", tenant.email]) {
        const reply = await server.send(
          "POST",
          "/api/auth/request-password-reset",
          { email },
          { "x-forwarded-host": "example.org" },
        );
        expect(reply.body).toEqual({ ok: true });
      }
      await expect.poll(() => mail.messages).toHaveLength(1);
      expect(mail.messages[0]).toContain(`To: ${tenant.email}`);
      expect(mail.messages[0]).toContain(`${PUBLIC_URL}/reset-password?token=`);

      const reset = () =>
        server.send("POST", "/api/auth/reset-password", {
          token: tokenIn(mail.messages[0]),
          newPassword: "another passphrase",
        });
      expect([outcomeOf(await reset()), outcomeOf(await reset())]).toEqual(["200", "400 invalid_request"]);
      expect(outcomeOf(await sessionOf(tenant))).toBe("401 unauthorized");
      expect(outcomeOf(await signIn({ ...tenant, password: "another passphrase" }))).toBe("200");
    });

    test("changes a password only for one who knows it", async () => {
      const tenant = await server.signUp();
      const change = (currentPassword: string) =>
        tenant.dashboard("POST", "/api/auth/change-password", {
          currentPassword,
          newPassword: "another passphrase",
        });
      expect((await change("wrong")).body.error.message).toBe("currentPassword: is wrong");
      const dashboard = sender(server.url, { cookie: cookieOf(await change(tenant.password)) });
      expect([(await sessionOf(tenant)).status, (await sessionOf({ dashboard })).status]).toEqual([401, 200]);
    });

    test("a new password ends the reset links that were made before it", async () => {
      const tenant = await server.signUp();
      const newPassword = "another passphrase";
      const makeToken = async () => tokenIn(await server.admin.createPasswordResetLink(tenant.email));
      const reset = async (token) =>
        (await server.send("POST", "/api/auth/reset-password", { token, newPassword })).status;
      const old = await makeToken();
      await tenant.dashboard("POST", "/api/auth/change-password", {
        currentPassword: tenant.password,
        newPassword,
      });
      const [first, second] = [await makeToken(), await makeToken()];
      expect([await reset(old), await reset(second), await reset(first)]).toEqual([400, 200, 400]);
    });

    test("deletes an account with its own workspaces, once those that it shares have another owner", async () => {
      const owner = await server.signUp();
      const member = await server.signUp({ invitation: await invite(owner) });
      const own = (await owner.dashboard("POST", "/api/workspaces", { name: "Own" })).body;
      const token = tokenIn(await server.admin.createPasswordResetLink(owner.email));
      const remove = (password = owner.password) =>
        owner.dashboard("POST", "/api/auth/delete-account", { password });

      expect((await remove("wrong")).body.error.message).toBe("password: is wrong");
      const refused = await remove();
      expect(outcomeOf(refused)).toBe("409 conflict");
      expect(refused.body.error.message).toContain(`last owner of "Test User's workspace", where`);
      expect([(await sessionOf(owner)).body.workspaces.length, await useKey(owner.key)]).toEqual([2, "200"]);

      await owner.dashboard("PATCH", `/api/members/${member.userId}`, { role: "owner" });
      expect((await remove()).headers.get("set-cookie")).toMatch(/session_token=; Max-Age=0/);
      expect([(await sessionOf(owner)).status, (await signIn(owner)).status]).toEqual([401, 401]);
      expect([await useKey(owner.key), await useKey(member.key)]).toEqual(["401 unauthorized", "200"]);
      const reset = await server.send("POST", "/api/auth/reset-password", {
        token,
        newPassword: owner.password,
      });
      expect(reset.status).toBe(400);
      const left = await server.admin.listWorkspaces();
      expect(left.filter(({ id }) => id === own.id || id === owner.workspaceId)).toMatchObject([
        { owners: [member.email] },
      ]);
    });

    test("by invitation, lets in one first account, and none after it is deleted", async ({
      onTestFinished,
    }) => {
      const closed = await startTestServer({ database, env: { KEEPLINE_SIGN_UP: "invitation" } });
      onTestFinished(closed.close);
      const racers = await Promise.allSettled([closed.signUp(), closed.signUp()]);
      const admitted = racers.flatMap((racer) => (racer.status === "fulfilled" ? racer.value : []));
      expect(admitted).toHaveLength(1);
      expect(outcomeOf(await admitted[0].dashboard("POST", "/api/auth/delete-account", admitted[0]))).toBe(
        "200",
      );
      await expect(closed.signUp()).rejects.toThrow("invitation_required");
    });

    test("by invitation, signs up only the invited", async ({ onTestFinished }) => {
      const owner = await server.signUp();
      server.services.config.signUp = "invitation";
      onTestFinished(() => {
        server.services.config.signUp = "open";
      });
      expect((await server.send("GET", "/api/instance")).body).toEqual(
        expect.objectContaining({ signUp: "invitation", passwordResetByMail: true }),
      );
      await expect(server.signUp()).rejects.toThrow("invitation_required");
      expect(outcomeOf(await owner.dashboard("POST", "/api/workspaces", { name: "More" }))).toBe(
        "403 invitation_required",
      );

      const invitation = await invite(owner);
      const racers = await Promise.allSettled([server.signUp({ invitation }), server.signUp({ invitation })]);
      expect(racers.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
      const fromOperator = await server.signUp({
        invitation: (await server.admin.inviteOwner("Acme")).split("/").pop(),
      });
      expect((await sessionOf(fromOperator)).body.workspace).toMatchObject({ name: "Acme", role: "owner" });
    });
  });

  describe("members", () => {
    test("join by link, read text once an owner allows it, and lose their keys on removal", async () => {
      const owner = await server.signUp();
      const invitation = await invite(owner);
      expect((await server.send("GET", `/api/invite/${invitation}`)).body).toEqual({
        workspaceName: "Test User's workspace",
        role: "member",
      });
      const member = await server.signUp({ invitation });
      expect((await sessionOf(member)).body.workspace).toMatchObject({
        id: owner.workspaceId,
        canReadText: false,
      });
      await owner.dashboard("PATCH", "/api/workspace", { membersReadText: true });
      expect((await sessionOf(member)).body.workspace.canReadText).toBe(true);

      expect(outcomeOf(await member.dashboard("DELETE", `/api/members/${owner.userId}`))).toBe(
        "403 forbidden",
      );
      expect(outcomeOf(await member.dashboard("DELETE", `/api/keys/${owner.keyId}`))).toBe("403 forbidden");
      expect(await useKey(member.key)).toBe("200");
      await owner.dashboard("DELETE", `/api/members/${member.userId}`);
      expect([await useKey(member.key), await useKey(owner.key)]).toEqual(["401 unauthorized", "200"]);
      expect((await sessionOf(member)).body.workspace).toBeNull();
    });

    test("a workspace keeps an owner, and one who steps down keeps no way back", async () => {
      const [first, second] = [await server.signUp(), await server.signUp()];
      const stepDown = () => first.dashboard("PATCH", `/api/members/${first.userId}`, { role: "member" });
      expect(outcomeOf(await stepDown())).toBe("409 conflict");
      const [invitation, spare] = [await invite(first, "owner"), await invite(first, "owner")];
      await second.dashboard("POST", `/api/invite/${invitation}`);
      expect(outcomeOf(await stepDown())).toBe("200");
      expect((await server.send("GET", `/api/invite/${spare}`)).status).toBe(404);

      const listed = await second.dashboard("GET", "/api/members", undefined, {
        "x-keepline-workspace": first.workspaceId,
      });
      expect(listed.body.members).toMatchObject([
        { id: first.userId, role: "member" },
        { id: second.userId, role: "owner" },
      ]);
    });

    test("an invitation ends when it is revoked, or after seven days", async () => {
      const owner = await server.signUp();
      const [kept, revoked] = [await invite(owner), await invite(owner)];
      const [newest] = (await owner.dashboard("GET", "/api/invitations")).body.invitations;
      await owner.dashboard("DELETE", `/api/invitations/${newest.id}`);
      const statusOf = async (token: string) => (await server.send("GET", `/api/invite/${token}`)).status;
      expect([await statusOf(kept), await statusOf(revoked)]).toEqual([200, 404]);
      vi.setSystemTime(Date.now() + 8 * 24 * 60 * 60_000);
      expect(await statusOf(kept)).toBe(404);
    });
  });

  describe("keys", () => {
    test("are shown once, kept as hashes, and note their last use", async () => {
      const { key, keyId, dashboard } = await server.signUp();
      const list = async () => (await dashboard("GET", "/api/keys")).body.keys;
      expect(await list()).toMatchObject([{ id: keyId, prefix: key.slice(0, 12), lastUsedAt: null }]);
      await useKey(key);
      expect(await list()).toMatchObject([{ lastUsedAt: expect.any(String), usedTokens: 1 }]);
      const stored = await server.services.db.execute(sql`select api_keys::text from api_keys`);
      expect(JSON.stringify([stored, await list()])).not.toContain(key.slice(12));
    });

    test("stop when they expire or are revoked", async () => {
      const { key, keyId, dashboard } = await server.signUp();
      const create = (inMs: number) =>
        dashboard("POST", "/api/keys", { name: "brief", expiresAt: new Date(Date.now() + inMs) });
      expect((await create(-1000)).body.error.message).toMatch(/^expiresAt: /);
      const brief = (await create(60_000)).body.key;
      expect([await useKey(brief), await useKey(key)]).toEqual(["200", "200"]);
      await dashboard("DELETE", `/api/keys/${keyId}`);
      vi.setSystemTime(Date.now() + 61_000);
      expect([await useKey(brief), await useKey(key)]).toEqual(["401 unauthorized", "401 unauthorized"]);
    });
  });

  test("the operator lists, limits, suspends and resets beside the running server", async ({
    onTestFinished,
  }) => {
    const tenant = await server.signUp();
    await useKey(tenant.key);
    const admin = await openAdmin({ env: server.env, paths: { migrations: MIGRATIONS } });
    onTestFinished(admin.close);
    const { workspaceId: id, email } = tenant;

    await admin.setPlan(id, { monthlyTokens: 500, requestsPerMinute: 100 });
    await admin.setPlan(id, { requestsPerMinute: null });
    expect((await admin.listWorkspaces()).at(-1)).toMatchObject({
      id,
      owners: [email],
      usedTokens: 1,
      monthlyTokens: 500,
      requestsPerMinute: 1200,
    });
    await expect(admin.setPlan(id, { monthlyTokens: -1 })).rejects.toThrow(/^monthlyTokens: /);
    await expect(admin.setSuspended("ws_unknown", true)).rejects.toThrow("no such workspace");

    const token = tokenIn(await admin.createPasswordResetLink(email));
    expect(
      outcomeOf(
        await server.send("POST", "/api/auth/reset-password", { token, newPassword: "another passphrase" }),
      ),
    ).toBe("200");
    await admin.setSuspended(id, true);
    await expect
      .poll(() => useKey(tenant.key), { timeout: 5000, interval: 200 })
      .toBe("403 workspace_suspended");
  });
});
