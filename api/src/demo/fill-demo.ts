import { readConfig } from "../config.ts";
import { openDatabase } from "../db/open-database.ts";
import { createLogger } from "../operations/logger.ts";
import { createPool } from "../pool/pool.ts";
import { closeServices, createServices } from "../services.ts";
import type { ServerOptions } from "../start-server.ts";
import { fillWorkspace } from "./fill-workspace.ts";

/** The dashboard's default range, and as much again to compare it with. */
const DAYS = 60;

/** The `fast` scorer needs no model, so the demo downloads nothing. */
const SETTINGS = {
  KEEPLINE_PRELOAD: "none",
  HF_HUB_OFFLINE: "1",
  KEEPLINE_WORKERS: "1",
  KEEPLINE_LOG_LEVEL: "error",
};

export interface DemoOptions extends ServerOptions {
  paths: ServerOptions["paths"] & { samples: string };
  log(line: string): void;
  /** @default 60 */
  days?: number;
}

/** Fills a new demo workspace and tells how to sign in to it. It works beside a running server too. */
export async function fillDemo({
  env = process.env,
  paths,
  logStream,
  log,
  days = DAYS,
}: DemoOptions): Promise<void> {
  const config = readConfig({ ...env, ...SETTINGS });
  const logger = createLogger(config, logStream);
  log(`Shrinking and expanding ${days} days of sample outputs for a demo workspace…`);

  const database = await openDatabase(config, { migrations: paths.migrations, logger, shared: true });
  const pool = createPool(config, logger);
  try {
    const [services] = await Promise.all([
      createServices({ config, db: database.db, logger, pool }),
      pool.start(),
    ]);
    const { email, password } = await fillWorkspace(services, paths.samples, days).finally(() =>
      closeServices(services),
    );
    log(`
This is a demo. Its cuts and expands are real; its agents, model requests and dates are made up.
With the server running (npm start), sign in at ${config.publicUrl ?? `http://127.0.0.1:${config.port}`}/sign-in

  Email:    ${email}
  Password: ${password}`);
  } finally {
    await pool.stop();
    await database.close();
  }
}
