import { and, eq } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import { ApiError } from "../errors.ts";
import type { Services } from "../services.ts";
import { getObject } from "./bucket.ts";
import type { Details } from "./originals.ts";
import { unpack, unpackJson } from "./pack.ts";
import { isStale, renewUse } from "./renew-use.ts";
import { originals } from "./tables.ts";

export type StoredResult =
  | { status: "missing" | "expired" }
  | (Details & {
      status: "stored";
      scope?: string;
      readOriginal(): Promise<string>;
      /** Starts its retention anew. */
      renew(): Promise<void>;
    });

export type RecentOriginals = ReturnType<typeof createRecentOriginals>;

/** Without this, paging through a large original would fetch and unpack all of it for each page. */
export function createRecentOriginals() {
  return new LRUCache<string, string>({
    maxSize: 32_000_000,
    sizeCalculation: (text) => text.length + 1000,
    ttl: 30_000,
    ttlAutopurge: true,
  });
}

export function expiredReference(): ApiError {
  return new ApiError(
    "ref_expired",
    "This reference has expired, or its text was deleted. Run the tool again.",
  );
}

/** The caller checks the scope, and that it may read text. */
export async function readStoredResult(
  services: Services,
  workspaceId: string,
  ref: string,
): Promise<StoredResult> {
  const { db, recentOriginals } = services;
  const thisOne = and(eq(originals.workspaceId, workspaceId), eq(originals.ref, ref));
  const { scope, details, objectKey, usedAt } = originals;
  const [row] = await db.select({ scope, details, objectKey, usedAt }).from(originals).where(thisOne);
  if (!row) return { status: "missing" };
  if (!row.details) return { status: "expired" };

  const fetchOriginal = async () => {
    const content = row.objectKey
      ? await getObject(services, row.objectKey)
      : (await db.select({ content: originals.content }).from(originals).where(thisOne))[0]?.content;
    if (!content) throw expiredReference();
    return unpack(content);
  };
  return {
    status: "stored",
    scope: row.scope ?? undefined,
    ...(await unpackJson<Details>(row.details)),
    async readOriginal() {
      const name = JSON.stringify([workspaceId, row.scope, ref]);
      const original = recentOriginals.get(name) ?? (await fetchOriginal());
      recentOriginals.set(name, original);
      return original;
    },
    async renew() {
      if (isStale(row)) await renewUse(db, workspaceId, { refs: [ref] });
    },
  };
}
