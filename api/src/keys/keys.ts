import type { ApiKey, BodyOf, createKeyContract } from "@keepline/core/contracts";
import { and, desc, eq, isNull } from "drizzle-orm";
import { ApiError } from "../errors.ts";
import { createId, createSecret, sha256 } from "../ids.ts";
import { readUsage } from "../limits/quota.ts";
import type { MemberCaller } from "../members/find-member.ts";
import type { Services } from "../services.ts";
import { refuseSuspended } from "../workspaces/workspace.ts";
import { apiKeys } from "./tables.ts";

const PREFIX_LENGTH = 12;
const MAX_ACTIVE_KEYS = 1000;

type KeyRow = typeof apiKeys.$inferSelect;

const controls = ({ role, user }: MemberCaller, row: KeyRow) => role === "owner" || row.createdBy === user.id;

function present(caller: MemberCaller, row: KeyRow, usedTokens = 0): ApiKey {
  return {
    id: row.id,
    name: row.name,
    prefix: row.prefix,
    createdAt: row.createdAt.toISOString(),
    lastUsedAt: row.lastUsedAt?.toISOString() ?? null,
    expiresAt: row.expiresAt?.toISOString() ?? null,
    revokedAt: row.revokedAt?.toISOString() ?? null,
    monthlyTokens: row.monthlyTokens,
    usedTokens,
    canRevoke: !row.revokedAt && controls(caller, row),
  };
}

export async function listKeys({ db }: Services, caller: MemberCaller): Promise<ApiKey[]> {
  const { workspace } = caller;
  const [rows, usage] = await Promise.all([
    db.select().from(apiKeys).where(eq(apiKeys.workspaceId, workspace.id)).orderBy(desc(apiKeys.createdAt)),
    readUsage(db, workspace.id),
  ]);
  return rows.map((row) => present(caller, row, usage.get(row.id)));
}

export async function createKey(
  { db }: Services,
  caller: MemberCaller,
  input: BodyOf<typeof createKeyContract>,
): Promise<ApiKey & { key: string }> {
  const { workspace, user } = caller;
  refuseSuspended(workspace);
  const createdAt = new Date();
  const expiresAt = input.expiresAt ? new Date(input.expiresAt) : null;
  if (expiresAt && expiresAt <= createdAt)
    throw new ApiError("invalid_request", "expiresAt: must be in the future");
  const active = and(eq(apiKeys.workspaceId, workspace.id), isNull(apiKeys.revokedAt));
  if ((await db.$count(apiKeys, active)) >= MAX_ACTIVE_KEYS) {
    throw new ApiError("conflict", `A workspace can have ${MAX_ACTIVE_KEYS} keys. Revoke one first.`);
  }

  const key = `klk_${createSecret()}`;
  const row = {
    id: createId("key"),
    workspaceId: workspace.id,
    name: input.name,
    prefix: key.slice(0, PREFIX_LENGTH),
    secretHash: sha256(key),
    monthlyTokens: input.monthlyTokens ?? null,
    createdBy: user.id,
    createdAt,
    expiresAt,
    lastUsedAt: null,
    revokedAt: null,
  };
  await db.insert(apiKeys).values(row);
  return { ...present(caller, row), key };
}

export async function revokeKey({ db, keys }: Services, caller: MemberCaller, id: string): Promise<void> {
  const thisKey = and(eq(apiKeys.workspaceId, caller.workspace.id), eq(apiKeys.id, id));
  const [row] = await db.select().from(apiKeys).where(thisKey);
  if (!row) throw new ApiError("not_found", "There is no such key.");
  if (!controls(caller, row)) {
    throw new ApiError("forbidden", "Only an owner can revoke a key that someone else created.");
  }
  if (!row.revokedAt) await db.update(apiKeys).set({ revokedAt: new Date() }).where(thisKey);
  keys.clear();
}
