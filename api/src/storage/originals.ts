import type { KeptRange } from "@keepline/core/protocol";
import { type SQL, sql } from "drizzle-orm";
import { bulkInsert } from "../db/bulk-insert.ts";
import type { Services } from "../services.ts";
import { putObject } from "./bucket.ts";
import { pack, packJson } from "./pack.ts";
import { looseObjects, originals } from "./tables.ts";

export type OriginalRow = typeof originals.$inferInsert;

/** The request and the view behind a reference. */
export interface Details {
  intent?: string;
  args?: unknown;
  /** Empty where the view is stored under `replayKey`, as it can be half as long as the output. */
  text: string;
  replayKey?: string;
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
  packedOutput?: Uint8Array,
): Promise<OriginalRow> {
  const { ref, scope, output, ...rest } = original;
  const [content, details] = await Promise.all([packedOutput ?? pack(output), packJson(rest)]);
  const place = services.bucket
    ? { objectKey: await putObject(services, workspaceId, content) }
    : { content };
  return { workspaceId, ref, scope, details, erased: false, usedAt: new Date(), ...place };
}

const insert = bulkInsert(originals);

/** The parts of a `with` that store originals and claim their objects. A reference that has its text keeps it. */
export const storingOriginals = {
  queries: (condition: SQL) => sql`
    stored as (
      ${insert.statement} where ${condition} on conflict (workspace_id, ref) do update
      set (scope, content, object_key, details, erased, used_at) =
        (excluded.scope, excluded.content, excluded.object_key, excluded.details, false, excluded.used_at)
      where originals.erased returning object_key
    ),
    claimed as (delete from ${looseObjects} where key = any(array(select object_key from stored)))`,
  values: insert.values,
};
