import { sql } from "drizzle-orm";
import type { Database } from "../db/database.ts";
import { rateWindows } from "./tables.ts";

/** Adds to a count that all instances share, and that starts anew once its window has ended. */
export async function addToWindow(
  db: Database,
  { name, windowMs }: { name: string; windowMs: number },
  amount: number,
) {
  const now = Date.now();
  const ended = sql`${rateWindows.resetsAt} <= ${new Date(now).toISOString()}`;
  const fresh = { name, leased: amount, resetsAt: new Date(now + windowMs) };
  const [window = fresh] = await db
    .insert(rateWindows)
    .values(fresh)
    .onConflictDoUpdate({
      target: rateWindows.name,
      set: {
        leased: sql`excluded.leased + case when ${ended} then 0 else ${rateWindows.leased} end`,
        resetsAt: sql`case when ${ended} then excluded.resets_at else ${rateWindows.resetsAt} end`,
      },
    })
    .returning();
  return window;
}
