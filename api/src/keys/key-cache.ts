import { eq } from "drizzle-orm";
import { cachedLookup } from "../cached-lookup.ts";
import type { Config } from "../config.ts";
import type { Database } from "../db/database.ts";
import { ApiError } from "../errors.ts";
import { sha256 } from "../ids.ts";
import { readUsage, type Usage } from "../limits/quota.ts";
import { workspaces } from "../workspaces/tables.ts";
import { refuseSuspended, type Workspace, withPlan } from "../workspaces/workspace.ts";
import { apiKeys } from "./tables.ts";

export interface KeyCaller {
  workspace: Workspace;
  key: typeof apiKeys.$inferSelect;
  /** As old as the cache, so only good for refusing early. The charge itself reads it afresh. */
  usage: Usage;
}

/** How long a revoked key or a changed setting can go unnoticed on another instance. */
const CACHE_MS = 2000;
const LAST_USE_PRECISION_MS = 60_000;

export type KeyCache = ReturnType<typeof createKeyCache>;

export function createKeyCache(db: Database, config: Config) {
  const lookups = cachedLookup(load, CACHE_MS);

  async function load(secretHash: string): Promise<KeyCaller | undefined> {
    const [row] = await db
      .select({ key: apiKeys, workspace: workspaces })
      .from(apiKeys)
      .innerJoin(workspaces, eq(workspaces.id, apiKeys.workspaceId))
      .where(eq(apiKeys.secretHash, secretHash));
    if (!row) return undefined;
    const { key, workspace } = row;
    if (!findProblem(key) && Date.now() - Number(key.lastUsedAt) > LAST_USE_PRECISION_MS) {
      await db.update(apiKeys).set({ lastUsedAt: new Date() }).where(eq(apiKeys.id, key.id));
    }
    return { key, workspace: withPlan(workspace, config), usage: await readUsage(db, workspace.id) };
  }

  return {
    async authenticate(secret: string): Promise<KeyCaller> {
      const caller = await lookups.read(sha256(secret));
      if (!caller) throw new ApiError("unauthorized", "This is not a key of this server.");
      const problem = findProblem(caller.key);
      if (problem) throw new ApiError("unauthorized", problem);
      refuseSuspended(caller.workspace);
      return caller;
    },
    /** Makes a change to a key or a workspace hold at once on this instance. */
    clear: lookups.clear,
  };
}

function findProblem({ revokedAt, expiresAt }: KeyCaller["key"]): string | undefined {
  if (revokedAt) return "This key was revoked.";
  return expiresAt && expiresAt.getTime() <= Date.now() ? "This key has expired." : undefined;
}
