import type { KeptRange } from "@keepline/core/protocol";
import { inArray, sql } from "drizzle-orm";
import type { Transaction } from "../db/database.ts";
import { insertMany } from "../db/insert-many.ts";
import type { Services } from "../services.ts";
import { putObject } from "./bucket.ts";
import { pack, packJson } from "./pack.ts";
import { looseObjects, originals } from "./tables.ts";

export type OriginalRow = typeof originals.$inferInsert;

/** The request and the view behind a reference. */
export interface Details {
  intent?: string;
  args?: unknown;
  text: string;
  kept: KeptRange[];
}

export interface Original extends Details {
  ref: string;
  scope?: string;
  output: string;
}

/** Does the slow part of storing an original, so that no transaction waits for it. */
export async function prepareOriginal(
  services: Services,
  workspaceId: string,
  original: Original,
): Promise<OriginalRow> {
  const { ref, scope, output, ...rest } = original;
  const [content, details] = await Promise.all([pack(output), packJson(rest)]);
  const place = services.bucket
    ? { objectKey: await putObject(services, workspaceId, content) }
    : { content };
  return { workspaceId, ref, scope, details, usedAt: new Date(), ...place };
}

/** A reference that already has its text keeps it. */
const UNLESS_STORED = sql`on conflict (workspace_id, ref) do update
  set (scope, content, object_key, details, erased, used_at) =
    (excluded.scope, excluded.content, excluded.object_key, excluded.details, false, excluded.used_at)
  where originals.erased returning object_key`;

export async function insertOriginals(tx: Transaction, rows: OriginalRow[]): Promise<void> {
  const written = await insertMany(tx, originals, rows, UNLESS_STORED);
  const claimed = written.flatMap(({ object_key: key }) => (typeof key === "string" ? [key] : []));
  if (claimed.length > 0) await tx.delete(looseObjects).where(inArray(looseObjects.key, claimed));
}
