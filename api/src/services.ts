import type { Store } from "@keepline/runtime/stores";
import type { Logger } from "pino";
import { type Auth, createAuth } from "./accounts/auth.ts";
import type { Config } from "./config.ts";
import type { Database } from "./db/database.ts";
import { createKeyCache, type KeyCache } from "./keys/key-cache.ts";
import { createLedger, type Ledger } from "./ledger/create-ledger.ts";
import { createRateLimiter, type RateLimiter } from "./limits/rate-limiter.ts";
import { type Background, createBackground } from "./operations/background.ts";
import { createMetrics, type Metrics } from "./operations/metrics.ts";
import { createPolicyCache, type PolicyCache } from "./policies/policy-for.ts";
import type { Pool } from "./pool/pool.ts";
import { createSettle, type Settle } from "./shrink/settle.ts";
import { openBucket } from "./storage/bucket.ts";
import { createRecentOriginals, type RecentOriginals } from "./storage/read-stored-result.ts";

/** All that one instance holds. A service takes this, its caller and its input, and knows no HTTP. */
export interface Services {
  config: Config;
  db: Database;
  logger: Logger;
  pool: Pool;
  metrics: Metrics;
  background: Background;
  auth: Auth;
  keys: KeyCache;
  rateLimiter: RateLimiter;
  settle: Settle;
  ledger: Ledger;
  policies: PolicyCache;
  recentOriginals: RecentOriginals;
  /** Where new originals go, if not to the database. */
  bucket: Store | undefined;
}

export async function createServices(
  base: Pick<Services, "config" | "db" | "logger" | "pool">,
): Promise<Services> {
  const { config, db, logger, pool } = base;
  return {
    ...base,
    bucket: openBucket(config),
    metrics: createMetrics(pool),
    background: createBackground(logger),
    auth: await createAuth(db, config),
    keys: createKeyCache(db, config),
    rateLimiter: createRateLimiter(db),
    settle: createSettle(db, config),
    ledger: createLedger(db, logger),
    policies: createPolicyCache(db),
    recentOriginals: createRecentOriginals(),
  };
}

/** Finishes what no request waits for, while the database is still open. */
export async function closeServices(services: Services): Promise<void> {
  await services.background.stop();
  await services.ledger.close();
}
