import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Access, Contract } from "@keepline/core/contracts";
import { FAILURE, failedBuildLog } from "@keepline/testing";
import { sql } from "drizzle-orm";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createApp, routes } from "./app.ts";
import { ATTEMPTS } from "./limits/limit-attempts.ts";
import { DATABASES, outcomeOf, startTestServer, type Tenant, type TestServer } from "./testing/index.ts";

const METRICS_TOKEN = "m".repeat(32);
const SECRET_NAME = "confidential-name";

const contracts = routes.map(({ contract }) => contract);
const nameOf = ({ method, path }: Contract) => `${method.toUpperCase()} ${path}`;
const withAccess = (...levels: Access[]) =>
  contracts
    .filter(({ access }) => levels.includes(access))
    .map((contract) => [nameOf(contract), contract] as const);

describe.each(DATABASES)("on %s", (database) => {
  let folder: string;
  let server: TestServer;
  let owner: Tenant;
  let member: Tenant;
  let stranger: Tenant;
  /** The owner's records, by the path segment that comes before their id. */
  let ids: Record<string, string>;

  beforeAll(async () => {
    folder = await mkdtemp(join(tmpdir(), "keepline-pages-"));
    await mkdir(join(folder, "web/assets"), { recursive: true });
    await writeFile(join(folder, "web/index.html"), "<title>Dashboard</title>");
    await writeFile(join(folder, "web/assets/main-1a2b.js"), "console.log(1);".repeat(200));
    await writeFile(join(folder, "sdk.tgz"), "the packed SDK");
    const paths = { dashboard: join(folder, "web"), sdkTarball: join(folder, "sdk.tgz") };
    server = await startTestServer({ database, paths, env: { KEEPLINE_METRICS_TOKEN: METRICS_TOKEN } });

    [owner, stranger] = await Promise.all([server.signUp(), server.signUp()]);
    const invite = async () => (await owner.dashboard("POST", "/api/invitations", {})).body;
    member = await server.signUp({ invitation: (await invite()).url.split("/").pop() });
    const names = {
      agent: SECRET_NAME,
      tool: SECRET_NAME,
      model: SECRET_NAME,
      scope: "ann",
      intent: SECRET_NAME,
    };
    await owner.api("POST", "/v1/shrink", { ...names, output: failedBuildLog(), callId: "1" });
    await owner.dashboard("PUT", "/api/policies", { agent: SECRET_NAME, tool: "other", budget: 500 });
    const invitation = await invite();
    const calls = (await owner.dashboard("GET", "/api/calls")).body.calls;
    const { policies } = (await owner.dashboard("GET", "/api/policies")).body;
    const { row: view } = (await exportLines())
      .map((line) => JSON.parse(line))
      .find(({ table }) => table === "views");
    ids = {
      keys: owner.keyId,
      members: member.userId,
      invitations: invitation.id,
      invite: invitation.url.split("/").pop(),
      calls: calls[0].id,
      policies: policies[0].id,
      scopes: "ann",
      replays: view.replayKey,
    };
  });
  afterAll(() => Promise.all([server.close(), rm(folder, { recursive: true })]));

  const exportLines = async (): Promise<string[]> =>
    (await owner.dashboard("GET", "/api/workspace/export")).body.trimEnd().split("\n");

  function call(
    { method, path, query, access }: Contract,
    headers: Record<string, string>,
    body: object = { role: "owner" },
  ) {
    const filled = path.replace(/([\w-]+)\/:\w+/g, (_, kind) => {
      // The gateway passes ids on to the provider, whose records they are.
      if (access === "gateway") return `${kind}/any`;
      if (!ids[kind]) throw new Error(`Give this suite a record for ${path}.`);
      return `${kind}/${ids[kind]}`;
    });
    const range = {
      from: new Date(Date.now() - 1e8).toISOString(),
      to: new Date(Date.now() + 1e8).toISOString(),
      by: "agent",
    };
    return server.send(
      method,
      query ? `${filled}?${new URLSearchParams(range)}` : filled,
      method === "get" ? undefined : body,
      headers,
    );
  }
  const keyHeaders = (key: string) => ({ authorization: `Bearer ${key}`, "x-keepline-key": key });
  const credentialsOf = ({ key, cookie }: Tenant) => ({ ...keyHeaders(key), cookie });

  describe("access", () => {
    test("only these routes are open to anyone", () => {
      const guarded = new Set(withAccess("key", "gateway", "user", "member", "owner").map(([name]) => name));
      const served = createApp(server.services, { sdkTarball: join(folder, "sdk.tgz") }).routes.map(
        ({ method, path }) => `${method} ${path}`,
      );
      expect([...new Set(served)].filter((name) => !guarded.has(name)).sort()).toEqual([
        "GET /api/*",
        "GET /api/instance",
        "GET /api/invite/:token",
        "GET /docs",
        "GET /docs/start.js",
        "GET /docs/swagger-ui-bundle.js",
        "GET /docs/swagger-ui.css",
        "GET /health",
        "GET /metrics",
        "GET /openapi.json",
        "GET /ready",
        "GET /sdk.tgz",
        "POST /api/auth/request-password-reset",
        "POST /api/auth/reset-password",
        "POST /api/auth/sign-in/email",
        "POST /api/auth/sign-up/email",
      ]);
    });

    test.each(withAccess("key", "gateway"))(
      "%s refuses no key, a wrong key and a cookie",
      async (_, contract) => {
        for (const headers of [{}, keyHeaders(`${owner.key.slice(0, -1)}x`), { cookie: owner.cookie }]) {
          expect((await call(contract, headers)).status).toBe(401);
        }
      },
    );

    test.each(withAccess("user", "member", "owner"))(
      "%s refuses no cookie, a forged one and a key",
      async (_, contract) => {
        for (const headers of [
          {},
          { cookie: owner.cookie.replace(/\.[^.=]+$/, ".forged") },
          keyHeaders(owner.key),
        ]) {
          expect(outcomeOf(await call(contract, headers))).toBe("401 unauthorized");
        }
      },
    );

    test.each(withAccess("member", "owner"))("%s does not know another's workspace", async (_, contract) => {
      const headers = { cookie: stranger.cookie, "x-keepline-workspace": owner.workspaceId };
      expect(outcomeOf(await call(contract, headers))).toBe("404 not_found");
    });

    test.each(withAccess("owner"))("%s refuses a member", async (_, contract) => {
      expect(outcomeOf(await call(contract, { cookie: member.cookie }))).toBe("403 forbidden");
    });

    test.each(withAccess("public", "user", "member", "owner").filter(([, { method }]) => method !== "get"))(
      "%s refuses another site's page",
      async (_, contract) => {
        for (const site of [
          { origin: "https://example.org" },
          { origin: "null" },
          { "sec-fetch-site": "same-site" },
        ]) {
          expect(outcomeOf(await call(contract, { cookie: owner.cookie, ...site }))).toBe(
            "403 cross_site_request",
          );
        }
      },
    );

    test("another workspace's ids show and change nothing, on any route", async () => {
      const before = await exportLines();
      for (const [name, contract] of withAccess("key", "member", "owner")) {
        const reply = await call(contract, credentialsOf(stranger));
        if (contract.path.includes(":id")) expect(outcomeOf(reply), name).toBe("404 not_found");
        expect(reply.status, name).toBeLessThan(500);
        expect(JSON.stringify(reply.body), name).not.toMatch(
          new RegExp(`${SECRET_NAME}|${FAILURE}|${owner.workspaceId}|${owner.keyId}`),
        );
      }
      expect(await exportLines()).toEqual(before);
    });

    test("a member who may not read text gets none, on any route", async () => {
      for (const [name, contract] of withAccess("member").filter(([, { method }]) => method === "get")) {
        expect(JSON.stringify((await call(contract, { cookie: member.cookie })).body), name).not.toContain(
          FAILURE,
        );
      }
    });
  });

  describe("operation", () => {
    test("OpenAPI lists every route, and what the routes return fits it", async () => {
      const { paths } = (await server.send("GET", "/openapi.json")).body;
      for (const contract of contracts) {
        expect(paths[contract.path.replace(/:(\w+)/g, "{$1}")], nameOf(contract)).toHaveProperty(
          contract.method,
        );
        if (contract.method !== "get" || !contract.reply) continue;
        const { body } = await call(contract, credentialsOf(owner));
        expect(contract.reply.safeParse(body).data, nameOf(contract)).toEqual(body);
      }
    });

    test("serves the dashboard under a strict policy, the reference and the SDK", async () => {
      for (const path of ["/", "/agents/a.b", "/invite/token"]) {
        const page = await server.request(path);
        expect(await page.text()).toBe("<title>Dashboard</title>");
        expect(page.headers.get("content-security-policy")).toMatch(
          /^default-src 'self';(?!.*unsafe).*frame-ancestors 'none'/,
        );
        expect(page.headers.get("cache-control")).toBe("no-cache");
      }
      const { headers } = await server.send("GET", "/assets/main-1a2b.js");
      expect([headers.get("content-encoding"), headers.get("cache-control")]).toEqual([
        "gzip",
        expect.stringContaining("immutable"),
      ]);
      for (const path of ["/assets/gone.js", "/assets/..%2f..%2fsdk.tgz", "/api/nothing"]) {
        expect(outcomeOf(await server.send("GET", path)), path).toBe("404 not_found");
      }
      const wrongMethod = await server.send("GET", "/v1/shrink");
      expect([outcomeOf(wrongMethod), wrongMethod.headers.get("allow")]).toEqual([
        "405 method_not_allowed",
        "POST",
      ]);
      expect((await server.send("GET", "/sdk.tgz")).body).toBe("the packed SDK");
      expect((await server.send("GET", "/docs")).body).toContain("/docs/swagger-ui-bundle.js");
      expect((await server.send("GET", "/docs/swagger-ui-bundle.js")).body).toContain("SwaggerUIBundle");
    });

    test("limits a user's requests to the dashboard's routes, and nobody else's", async () => {
      const tenant = await server.signUp();
      const limit = ATTEMPTS.dashboard(tenant.userId, 0);
      while ((await server.services.rateLimiter.take(limit)).allowed);
      expect(outcomeOf(await tenant.dashboard("GET", "/api/savings"))).toBe("429 rate_limited");
      const { status, headers } = await owner.dashboard("GET", "/api/savings");
      expect([status, headers.get("content-encoding")]).toEqual([200, "gzip"]);
    });

    test("gives metrics only for their token", async () => {
      expect((await server.send("GET", "/metrics", undefined, keyHeaders(owner.key))).status).toBe(401);
      const { body } = await server.send("GET", "/metrics", undefined, keyHeaders(METRICS_TOKEN));
      expect(body).toContain('keepline_results_total{reason="cut",scorer="fast"} 1');
      expect(body).toContain(
        'keepline_request_seconds_count{method="POST",route="/v1/shrink",status="200"} 1',
      );
    });

    test("logs one line a request, with no secret and no text, also when a query fails", async () => {
      const failing = server.services.db.execute(sql`select ${FAILURE}::text, 1 / 0`);
      await failing.catch((error) => server.services.logger.error({ error }, "a query failed"));
      const { headers } = await owner.api("POST", "/v1/shrink", { output: FAILURE });
      await expect
        .poll(() => server.logs.filter(({ requestId }) => requestId === headers.get("x-request-id")))
        .toMatchObject([
          { route: "/v1/shrink", status: 200, workspaceId: owner.workspaceId, keyId: owner.keyId },
        ]);
      const log = JSON.stringify(server.logs);
      expect(log).toContain("division by zero");
      for (const secret of [
        owner.key,
        owner.password,
        owner.cookie.split("=")[1],
        ids.invite,
        FAILURE,
        SECRET_NAME,
      ]) {
        expect(log).not.toContain(secret);
      }
    });
  });
});
