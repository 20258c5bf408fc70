import { sql } from "drizzle-orm";
import type { Database } from "../database.ts";

/** Does what Postgres's background processes would, which PGlite lacks: reuses freed space and recycles the log. */
export async function maintainEmbedded(db: Database): Promise<void> {
  // About autovacuum's threshold. Every query waits while a table is vacuumed, so the others are left alone.
  const changed = await db.execute<{ relname: string }>(sql`
    select relname from pg_stat_user_tables
    where schemaname = 'public' and greatest(n_dead_tup, n_mod_since_analyze) > 500 + n_live_tup / 10`);
  for (const { relname } of changed) await db.execute(sql`vacuum analyze ${sql.identifier(relname)}`);
  await db.execute(sql`checkpoint`);
}
