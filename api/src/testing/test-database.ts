import { existsSync } from "node:fs";
import { cp, mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { requires } from "@keepline/testing";
import { pino } from "pino";
import postgres from "postgres";
import manifest from "../../package.json" with { type: "json" };
import { dataFiles } from "../db/embedded/data-files.ts";
import { startEmbeddedDatabase } from "../db/embedded/start-embedded-database.ts";
import { createId } from "../ids.ts";

export type DatabaseKind = "pglite" | "postgres";

const { TEST_DATABASE_URL } = process.env;

/** For `describe.each`, so that the same tests run on both. */
export const DATABASES: DatabaseKind[] = requires("Postgres (TEST_DATABASE_URL)", TEST_DATABASE_URL)
  ? ["pglite", "postgres"]
  : ["pglite"];

/** An empty database, and the settings that lead to it. */
export async function createTestDatabase(kind: DatabaseKind = TEST_DATABASE_URL ? "postgres" : "pglite") {
  const folder = await mkdtemp(join(tmpdir(), "keepline-test-"));
  const name = createId("keepline_test");
  const env: Record<string, string> = {
    KEEPLINE_DATA_DIR: folder,
    KEEPLINE_MODEL_DIR: join(folder, "models"),
  };
  if (kind === "postgres") {
    await runAsSuperuser(`create database ${name}`);
    env.DATABASE_URL = Object.assign(new URL(TEST_DATABASE_URL ?? ""), { pathname: name }).href;
  } else {
    await cp(await emptyEmbeddedDatabase(), dataFiles(folder).database, { recursive: true });
  }
  return {
    env,
    async drop(): Promise<void> {
      if (kind === "postgres") await runAsSuperuser(`drop database ${name} with (force)`);
      await rm(folder, { recursive: true, force: true });
    },
  };
}

async function runAsSuperuser(statement: string): Promise<void> {
  const client = postgres(TEST_DATABASE_URL ?? "", { max: 1 });
  await client.unsafe(statement).finally(() => client.end());
}

/** PGlite takes seconds to make a database, and a copy of one takes a fraction of that. */
async function emptyEmbeddedDatabase(): Promise<string> {
  const version = manifest.dependencies["@electric-sql/pglite"];
  const template = fileURLToPath(new URL(`../../node_modules/.cache/pglite-${version}`, import.meta.url));
  if (existsSync(template)) return template;
  await mkdir(dirname(template), { recursive: true });
  const draft = await mkdtemp(`${template}-`);
  await (await startEmbeddedDatabase(draft, pino())).stop();
  await rename(dataFiles(draft).database, template).catch((error) => {
    // Another test file may have got there first.
    if (!existsSync(template)) throw error;
  });
  await rm(draft, { recursive: true });
  return template;
}
