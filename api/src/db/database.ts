import { drizzle, type PostgresJsDatabase } from "drizzle-orm/postgres-js";
import { migrate } from "drizzle-orm/postgres-js/migrator";
import postgres from "postgres";
import type { Config } from "../config.ts";
import { rootCause, StartError } from "../errors.ts";

export type Database = PostgresJsDatabase;
export type Transaction = Parameters<Parameters<Database["transaction"]>[0]>[0];
export type Queryable = Database | Transaction;

type Connection = postgres.Options<Record<string, never>> & { url?: string };

/** Any number that no other application on the database locks. */
const MIGRATION_LOCK = 0x6b_65_65_70;

/** A database that stops answering fails its requests, rather than piling them up. */
const TIMEOUTS_SECONDS = { connect_timeout: 5, queue_timeout: 10 };

/** The second frees the locks of an instance that froze or was cut off in a transaction. */
const POSTGRES_TIMEOUTS = { query_timeout: 30, connection: { idle_in_transaction_session_timeout: 30_000 } };

/** Connects to Postgres, or to the embedded database at `socketPath`, and brings its tables up to date. */
export async function connectDatabase(config: Config, migrationsFolder: string, socketPath?: string) {
  const connection: Connection = socketPath
    ? { path: socketPath, ssl: false, user: "postgres", database: "postgres", max: 1, max_lifetime: null }
    : { url: config.databaseUrl, max: config.databaseConnections };
  try {
    await migrateAlone(connection, migrationsFolder);
  } catch (error) {
    const place = socketPath ? "KEEPLINE_DATA_DIR" : "DATABASE_URL";
    const { message, code } = rootCause(error);
    throw new StartError(`Cannot use the database at ${place}: ${message || code}`);
  }
  const client = connect(socketPath ? connection : { ...connection, ...POSTGRES_TIMEOUTS });
  const db: Database = drizzle(client, { casing: "snake_case" });
  return { db, close: () => client.end({ timeout: 5 }) };
}

function connect({ url, ...connection }: Connection) {
  const options = { ...TIMEOUTS_SECONDS, backoff: () => 0.25, onnotice: () => {}, ...connection };
  return url ? postgres(url, options) : postgres(options);
}

/** Instances that start together take turns. The lock ends with the connection, so a crash frees it. */
async function migrateAlone(connection: Connection, migrationsFolder: string): Promise<void> {
  const client = connect({ ...connection, max: 1 });
  try {
    await client`select pg_advisory_lock(${MIGRATION_LOCK})`;
    await migrate(drizzle(client), { migrationsFolder });
  } finally {
    await client.end({ timeout: 1 });
  }
}
