import { fork } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { failedBuildLog } from "@keepline/testing";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { type RunningServer, startServer } from "./start-server.ts";
import {
  createTestDatabase,
  DATABASES,
  MIGRATIONS,
  outcomeOf,
  readAllPages,
  sender,
  signUpTenant,
  TEST_SETTINGS,
  type Tenant,
  usedTokens,
} from "./testing/index.ts";
import { startRelay } from "./testing/start-relay.ts";
import { watchChildren } from "./testing/watch-children.ts";

const childrenRunning = watchChildren();

// One story in order: a server is killed, its successor loses the database and a worker, and then it is stopped.
describe.each(DATABASES)("on %s", (kind) => {
  let database: Awaited<ReturnType<typeof createTestDatabase>>;
  let relay: Awaited<ReturnType<typeof startRelay>> | undefined;
  let env: Record<string, string>;
  let server: RunningServer;
  let tenant: Tenant;

  beforeAll(async () => {
    database = await createTestDatabase(kind);
    relay = kind === "postgres" ? await startRelay(database.env.DATABASE_URL) : undefined;
    env = { ...TEST_SETTINGS, ...database.env, DATABASE_URL: relay?.url ?? "", KEEPLINE_LOG_LEVEL: "silent" };
  });
  afterAll(async () => {
    await server?.close();
    relay?.close();
    await database.drop();
  });

  test("whatever was acknowledged survives kill -9 in mid-write", async () => {
    const doomed = fork(new URL("./testing/serve.ts", import.meta.url), {
      env,
      execArgv: ["--import", "tsx"],
      detached: true,
    });
    const [url] = await once(doomed, "message");
    tenant = await signUpTenant(url);

    const sent: object[] = [];
    const acknowledged = new Map();
    const writeUntilKilled = async () => {
      for (;;) {
        const call = {
          output: failedBuildLog(sent.length, 4000),
          budget: 200,
          conversationId: "c",
          callId: `${sent.length}`,
        };
        sent.push(call);
        acknowledged.set(call, (await tenant.api("POST", "/v1/shrink", call)).body);
        // The whole group, so that the embedded database dies too.
        if (acknowledged.size === 30) process.kill(-Number(doomed.pid), "SIGKILL");
      }
    };
    await Promise.allSettled([once(doomed, "exit"), ...Array.from({ length: 8 }, writeUntilKilled)]);

    server = await startServer({
      env: { ...env, PORT: new URL(url).port },
      paths: { migrations: MIGRATIONS },
    });
    expect(acknowledged.size).toBeGreaterThanOrEqual(30);
    let tokens = 0;
    for (const call of sent) {
      const { body: view } = await tenant.api("POST", "/v1/shrink", call);
      if (acknowledged.has(call)) expect(view).toEqual(acknowledged.get(call));
      expect(await readAllPages(tenant.api, view)).toBe(call.output);
      tokens += view.tokensBefore;
    }
    expect(await usedTokens(tenant)).toBe(tokens);
    expect((await tenant.api("GET", "/v1/usage")).body).toMatchObject({
      calls: sent.length,
      tokensBefore: tokens,
    });
  });

  test("answers 503 while the database is gone, and recovers by itself", async () => {
    const shrink = () => tenant.api("POST", "/v1/shrink", { output: "ok" });
    relay?.setUp(false);
    for (const child of childrenRunning("database-worker")) {
      child.kill("SIGKILL");
      await once(child, "exit");
    }

    const anyone = sender(server.url);
    const replies = await Promise.all([
      shrink(),
      tenant.dashboard("GET", "/api/keys"),
      anyone("POST", "/api/auth/sign-in/email", tenant),
      anyone("GET", "/ready"),
    ]);
    expect(replies.map(outcomeOf)).toEqual(Array(4).fill("503 database_unavailable"));
    expect(replies[0].headers.get("retry-after")).toBe("1");
    expect((await anyone("GET", "/health")).body).toEqual({ status: "ok", scorer: "fast" });

    relay?.setUp(true);
    await expect.poll(async () => outcomeOf(await shrink()), { timeout: 30_000 }).toBe("200");
    expect(outcomeOf(await tenant.dashboard("GET", "/api/keys"))).toBe("200");
  });

  test("stops the work of a caller who gave up, charges nothing for it, and trims the next request", async () => {
    const [worker] = childrenRunning("engine-worker");
    const usedBefore = await usedTokens(tenant);
    // A stopped worker stands for a job that never ends.
    process.kill(worker.pid, "SIGSTOP");
    const call = { output: failedBuildLog(), conversationId: "slow", callId: "1" };
    const headers = { authorization: `Bearer ${tenant.key}` };
    const caller = new AbortController();
    const init = { method: "POST", headers, body: JSON.stringify(call), signal: caller.signal };
    const slow = Promise.allSettled([1, 2].map(() => fetch(`${server.url}/v1/shrink`, init)));
    await expect.poll(server.services.pool.waiting, { timeout: 10_000 }).toBe(1);
    expect((await fetch(`${server.url}/health`)).status).toBe(200);
    expect((await tenant.api("POST", "/v1/shrink", { output: "" })).status).toBe(200);

    caller.abort();
    await Promise.all([slow, once(worker, "exit")]);
    expect(await usedTokens(tenant)).toBe(usedBefore);
    expect((await tenant.api("POST", "/v1/shrink", call)).body.mode).toBe("trimmed");
  });

  test("lets a running request end before it stops, and leaves no process", async () => {
    const headers = { authorization: `Bearer ${tenant.key}`, expect: "100-continue" };
    const running = request(`${server.url}/v1/shrink`, { method: "POST", headers });
    await once(running, "continue");
    const closed = server.close();
    await expect.poll(() => fetch(`${server.url}/health`).catch(() => "refused")).toBe("refused");

    const [response] = await once(running.end(JSON.stringify({ output: failedBuildLog() })), "response");
    expect(await json(response)).toMatchObject({ mode: "trimmed" });
    await closed;
    expect(childrenRunning("worker")).toEqual([]);
  });
});
