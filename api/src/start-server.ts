import type { DestinationStream } from "pino";
import { createApp, type StaticPaths } from "./app.ts";
import { type Environment, readConfig } from "./config.ts";
import { openDatabase } from "./db/open-database.ts";
import { listen } from "./http/listen.ts";
import { createLogger } from "./operations/logger.ts";
import { createPool } from "./pool/pool.ts";
import { closeServices, createServices, type Services } from "./services.ts";
import { SWEEP_PAUSE_MS, sweep } from "./storage/sweep.ts";

export interface ServerOptions {
  /** @default process.env */
  env?: Environment;
  paths: StaticPaths & { migrations: string };
  /** Gets one JSON line an event. @default standard output */
  logStream?: DestinationStream;
}

export interface RunningServer {
  url: string;
  services: Services;
  /** Takes no more connections, lets running requests end, and then stops. Safe to call twice. */
  close(): Promise<void>;
}

/**
 * Checks the settings, migrates the database and listens. What the operator can fix is thrown as a `StartError`.
 *
 * @example
 * const server = await startServer({ paths: { migrations: "dist/migrations", dashboard: "dist/web" } });
 * process.once("SIGTERM", server.close);
 */
export async function startServer({
  env = process.env,
  paths,
  logStream,
}: ServerOptions): Promise<RunningServer> {
  const config = readConfig(env);
  const logger = createLogger(config, logStream);
  const started: (() => Promise<void>)[] = [];
  let closing: Promise<void> | undefined;
  const close = () => {
    closing ??= started.reduceRight((earlier, stop) => earlier.finally(stop), Promise.resolve());
    return closing;
  };

  try {
    const pool = createPool(config, logger);
    started.push(pool.stop);
    const poolFailure = pool.start().catch((error: unknown) => error);
    const database = await openDatabase(config, { migrations: paths.migrations, logger });
    started.push(database.close);
    const services = await createServices({ config, db: database.db, logger, pool });
    started.push(() => closeServices(services));
    if (await poolFailure) throw await poolFailure;

    const http = await listen(createApp(services, paths), services);
    started.push(http.close);
    services.background.repeat("the sweep", SWEEP_PAUSE_MS, (signal) => sweep(services, signal));
    return { url: http.url, services, close };
  } catch (error) {
    await close();
    throw error;
  }
}
