import type { Logger } from "pino";
import type { Config } from "../config.ts";
import { connectDatabase } from "./database.ts";
import { startEmbeddedDatabase } from "./embedded/start-embedded-database.ts";

export interface DatabaseOptions {
  migrations: string;
  logger: Logger;
  /** Use the embedded database of a server that is running on the data folder. */
  shared?: boolean;
}

/** One driver speaks to Postgres and to PGlite, so no other code needs to tell them apart. */
export async function openDatabase(config: Config, { migrations, logger, shared }: DatabaseOptions) {
  if (config.databaseUrl) return connectDatabase(config, migrations);

  const embedded = await startEmbeddedDatabase(config.dataDir, logger, { shared });
  try {
    const { db, close } = await connectDatabase(config, migrations, embedded.socketPath);
    return { db, close: () => close().finally(embedded.stop) };
  } catch (error) {
    await embedded.stop();
    throw error;
  }
}
