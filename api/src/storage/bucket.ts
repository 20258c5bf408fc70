import { openStore, type Store } from "@keepline/runtime/stores";
import { inArray, lte } from "drizzle-orm";
import type { Config } from "../config.ts";
import { ApiError, rootCause, StartError } from "../errors.ts";
import { createId } from "../ids.ts";
import type { Services } from "../services.ts";
import { looseObjects } from "./tables.ts";

/** Far longer than any request that could still commit a row for an object. */
const CLAIM_WITHIN_MS = 60 * 60_000;
const DELETES_AT_ONCE = 32;

export function openBucket({ originalsUrl }: Config): Store | undefined {
  try {
    return originalsUrl ? openStore(originalsUrl) : undefined;
  } catch (error) {
    throw new StartError(`KEEPLINE_ORIGINALS_URL is not usable: ${rootCause(error).message}`);
  }
}

async function useBucket<Result>(
  { bucket }: Services,
  use: (bucket: Store) => Promise<Result>,
): Promise<Result> {
  try {
    if (!bucket) throw new Error("An original is in S3, but KEEPLINE_ORIGINALS_URL is not set.");
    return await use(bucket);
  } catch (cause) {
    throw new ApiError("store_unavailable", "The store of originals cannot be reached. Try again.", {
      cause,
    });
  }
}

/** The object counts as loose, and so will be swept, until the transaction that stores its row claims it. */
export async function putObject(
  services: Services,
  workspaceId: string,
  content: Uint8Array,
): Promise<string> {
  const key = `${workspaceId}/${createId("original")}`;
  await services.db.insert(looseObjects).values({ key, dueAt: new Date(Date.now() + CLAIM_WITHIN_MS) });
  await useBucket(services, (bucket) => bucket.put(key, content));
  return key;
}

export function getObject(services: Services, key: string): Promise<Uint8Array | undefined> {
  return useBucket(services, (bucket) => bucket.get(key));
}

export async function deleteLooseObjects(services: Services, signal?: AbortSignal): Promise<void> {
  const { db } = services;
  while (!signal?.aborted) {
    const due = await db
      .select()
      .from(looseObjects)
      .where(lte(looseObjects.dueAt, new Date()))
      .limit(DELETES_AT_ONCE);
    if (due.length === 0) return;
    const keys = due.map(({ key }) => key);
    await useBucket(services, (bucket) => Promise.all(keys.map((key) => bucket.delete(key))));
    await db.delete(looseObjects).where(inArray(looseObjects.key, keys));
  }
}
