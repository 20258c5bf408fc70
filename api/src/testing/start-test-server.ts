import { createAdmin } from "../admin/open-admin.ts";
import type { StaticPaths } from "../app.ts";
import type { Environment } from "../config.ts";
import { startServer } from "../start-server.ts";
import { MIGRATIONS, TEST_SETTINGS } from "./settings.ts";
import { sender, signUpTenant } from "./test-client.ts";
import { createTestDatabase, type DatabaseKind } from "./test-database.ts";

export interface TestServerOptions {
  /** @default Postgres where TEST_DATABASE_URL is set */
  database?: DatabaseKind;
  env?: Environment;
  paths?: StaticPaths;
}

export type TestServer = Awaited<ReturnType<typeof startTestServer>>;

/** The real server on a database of its own, listening on a free port. */
export async function startTestServer({ database, env, paths }: TestServerOptions = {}) {
  const { env: databaseEnv, drop } = await createTestDatabase(database);
  const settings = { ...TEST_SETTINGS, ...databaseEnv, ...env };
  const instance = await startInstance(settings, paths);
  const stop = instance.close;
  return Object.assign(instance, {
    /** Another instance on the same Postgres. Close it first. */
    sibling: (changes?: Environment) => startInstance({ ...settings, ...changes }, paths),
    close: () => stop().finally(drop),
  });
}

async function startInstance(env: Environment, paths?: StaticPaths) {
  const logs: Record<string, unknown>[] = [];
  const logStream = {
    write(line: string) {
      logs.push(JSON.parse(line));
      if (line.includes('"msg":"internal_error"')) console.error(line);
    },
  };
  const start = (changes?: Environment) =>
    startServer({ env: { ...env, ...changes }, paths: { ...paths, migrations: MIGRATIONS }, logStream });
  let server = await start();
  const { url } = server;
  return {
    url,
    env,
    logs,
    get services() {
      return server.services;
    },
    get admin() {
      return createAdmin(server.services.db, server.services.config, url);
    },
    request: (path: string, init?: RequestInit) => fetch(url + path, init),
    /** Sends JSON with no key and no cookie. */
    send: sender(url),
    signUp: (fields?: { invitation?: string }) => signUpTenant(url, fields),
    /** Keeps the database and the port. */
    async restart(changes?: Environment): Promise<void> {
      await server.close();
      server = await start({ ...changes, PORT: new URL(url).port });
    },
    close: () => server.close(),
  };
}
