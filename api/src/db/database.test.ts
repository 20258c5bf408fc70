import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { type AddressInfo, createConnection, createServer } from "node:net";
import { sql } from "drizzle-orm";
import { pino } from "pino";
import postgres from "postgres";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { type Config, readConfig } from "../config.ts";
import { rootCause } from "../errors.ts";
import { MIGRATIONS } from "../testing/settings.ts";
import { createTestDatabase, DATABASES } from "../testing/test-database.ts";
import type { Database } from "./database.ts";
import { dataFiles } from "./embedded/data-files.ts";
import { maintainEmbedded } from "./embedded/maintain-embedded.ts";
import { openDatabase } from "./open-database.ts";

const options = { migrations: MIGRATIONS, logger: pino({ level: "silent" }) };

describe.each(DATABASES)("on %s", (kind) => {
  let config: Config;
  let db: Database;
  const cleanups: (() => Promise<void>)[] = [];

  beforeAll(async () => {
    const { env, drop } = await createTestDatabase(kind);
    config = readConfig(env);
    // On Postgres, these instances all find an empty database at the same moment.
    const opened = await Promise.all(
      Array.from({ length: kind === "postgres" ? 6 : 1 }, () => openDatabase(config, options)),
    );
    cleanups.push(...opened.map(({ close }) => close), drop);
    db = opened[0].db;
    await db.execute(sql`create table notes (id int primary key, body bytea)`);
  });
  afterAll(async () => {
    for (const cleanup of cleanups) await cleanup();
  });

  test("applies each migration once", async () => {
    const journal = JSON.parse(await readFile(`${MIGRATIONS}/meta/_journal.json`, "utf8"));
    expect(await db.execute(sql`select * from drizzle.__drizzle_migrations`)).toHaveLength(
      journal.entries.length,
    );
  });

  test("gives each of many queries its own answer when some fail", async () => {
    const results = await Promise.allSettled(
      Array.from({ length: 60 }, (_, index) =>
        db.execute(sql`select ${index}::int + 0 / ${index % 3}::int as n`),
      ),
    );
    const answers = results.map((result) =>
      result.status === "fulfilled" ? result.value[0].n : rootCause(result.reason).code,
    );
    expect(answers).toEqual(Array.from({ length: 60 }, (_, index) => (index % 3 ? index : "22012")));
  });

  test("rolls a failed transaction back, and keeps others' statements out of it", async () => {
    const failing = db.transaction(async (tx) => {
      await tx.execute(sql`insert into notes values (${1})`);
      await Promise.all([
        tx.execute(sql`insert into notes values (${1})`),
        tx.execute(sql`select ${1}::int`),
      ]);
    });
    await Promise.all([expect(failing).rejects.toThrow(), db.execute(sql`insert into notes values (${2})`)]);
    expect([...(await db.execute(sql`select id from notes where id < 3`))]).toEqual([{ id: 2 }]);
  });

  test("returns many megabytes of bytes intact", async () => {
    const body = Buffer.alloc(12_000_000, "\0\xff bytes", "latin1");
    const [row] = await db.execute(sql`insert into notes values (3, ${body}) returning body`);
    expect(body.equals(row.body as Buffer)).toBe(true);
  });

  if (kind !== "pglite") return;

  test("refuses a second server on its folder", async () => {
    await expect(openDatabase(config, options)).rejects.toThrow(
      /Another Keepline process is already using the data folder/,
    );
  });

  test("reuses the space of deleted rows after maintenance", async () => {
    await db.execute(sql`create table bulk as select generate_series(1, 5000) as id`);
    await db.execute(sql`delete from bulk`);
    await db.execute(sql`select pg_stat_force_next_flush()`);
    await maintainEmbedded(db);
    expect((await db.execute(sql`select pg_relation_size('bulk')::int as bytes`))[0].bytes).toBe(0);
  });

  test("rolls back for a client that vanishes in a transaction", async () => {
    const socket = createConnection(await readFile(dataFiles(config.dataDir).socketName, "utf8"));
    const client = postgres({ socket: () => socket, user: "postgres", max: 1 });
    await client`begin`;
    await client`insert into notes values (4)`;
    const meanwhile = db.execute(sql`select id from notes where id = 4`).execute();
    socket.destroy();
    expect(await meanwhile).toHaveLength(0);
    await client.end();
  });
});

test("names DATABASE_URL when Postgres cannot be reached, and not its password", async () => {
  const closed = createServer().listen(0, "127.0.0.1");
  await once(closed, "listening");
  const { port } = closed.address() as AddressInfo;
  await once(closed.close(), "close");
  const config = readConfig({ DATABASE_URL: `postgres://keepline:hunter2@127.0.0.1:${port}/keepline` });
  const error = await openDatabase(config, options).catch((error) => error);
  expect(error.message).toMatch(/^Cannot use the database at DATABASE_URL: .*ECONNREFUSED/);
  expect(error.message).not.toContain("hunter2");
});
