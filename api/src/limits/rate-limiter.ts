import { eq } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import type { Database } from "../db/database.ts";
import { addToWindow } from "./add-to-window.ts";
import { rateWindows } from "./tables.ts";

export interface RateLimit {
  name: string;
  limit: number;
  windowMs: number;
}

export interface RateVerdict {
  allowed: boolean;
  remaining: number;
  resetsAt: number;
}

interface Lease {
  limit: number;
  resetsAt: number;
  /** Permits that this instance holds, has used, and last knew to be free. */
  held: number;
  used: number;
  free: number;
  renewing?: Promise<void>;
}

/** Permits that one instance holds are lost to the others, so a lease takes at most this share of the free ones. */
const LARGEST_LEASE_SHARE = 1 / 16;

export type RateLimiter = ReturnType<typeof createRateLimiter>;

/**
 * Counts requests in fixed windows across instances. Each leases permits from the database, in blocks that
 * double while it is busy, so few requests cost a round trip and together they never pass the limit.
 */
export function createRateLimiter(db: Database) {
  const leases = new LRUCache<string, Lease>({ max: 100_000 });

  async function renew(lease: Lease, { name, limit, windowMs }: RateLimit): Promise<void> {
    const wanted = 1 + Math.min(lease.used, Math.floor(lease.free * LARGEST_LEASE_SHARE));
    const { leased, resetsAt } = await addToWindow(db, { name, windowMs }, wanted);
    lease.held = Math.max(0, Math.min(wanted, limit - leased + wanted));
    lease.free = Math.max(0, limit - leased);
    lease.resetsAt = resetsAt.getTime();
  }

  function findLease({ name, limit }: RateLimit): Lease {
    const known = leases.get(name);
    if (known?.limit === limit && (known.renewing || known.resetsAt > Date.now())) return known;
    const lease = { limit, resetsAt: 0, held: 0, used: 0, free: limit };
    leases.set(name, lease);
    return lease;
  }

  return {
    async take(rate: RateLimit): Promise<RateVerdict> {
      for (;;) {
        const lease = findLease(rate);
        if (lease.held > 0) {
          lease.held--;
          lease.used++;
          return { allowed: true, remaining: lease.held + lease.free, resetsAt: lease.resetsAt };
        }
        if (lease.free === 0) return { allowed: false, remaining: 0, resetsAt: lease.resetsAt };
        lease.renewing ??= renew(lease, rate).finally(() => {
          lease.renewing = undefined;
        });
        await lease.renewing;
      }
    },

    async reset({ name }: RateLimit): Promise<void> {
      leases.delete(name);
      await db.delete(rateWindows).where(eq(rateWindows.name, name));
    },
  };
}
