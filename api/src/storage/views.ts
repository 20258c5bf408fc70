import type { View } from "@keepline/core/protocol";
import { encodeText } from "@keepline/runtime/stores";
import { type SQL, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import { compileLookup } from "../db/compile-lookup.ts";
import type { Queryable } from "../db/database.ts";
import { compileSelect } from "../db/execute-prepared.ts";
import { sha256 } from "../ids.ts";
import type { Services } from "../services.ts";
import { packJson, unpackJson } from "./pack.ts";
import { isStale, renewUse } from "./renew-use.ts";
import { views, viewsByKey } from "./tables.ts";

export type ViewRow = typeof views.$inferSelect;

/** A stored decision. It has no `text` where the output went whole, or where only the client has the view. */
export type Replay = Omit<View, "text"> & { text?: string };

const MAX_EARLIER_VIEWS = 20;

export async function toViewRow(
  {
    workspaceId,
    replayKey,
    repeatKey,
    scope,
  }: { workspaceId: string; replayKey: string; repeatKey?: string; scope?: string },
  { text, kept, ref, mode, reason, scorer, tokensBefore, tokensAfter }: Replay,
): Promise<ViewRow> {
  const isCut = mode !== "full" && text !== undefined;
  return {
    workspaceId,
    replayKey,
    repeatKey: mode === "trimmed" ? (repeatKey ?? null) : null,
    scope: scope ?? null,
    mode,
    reason,
    scorer,
    tokensBefore,
    tokensAfter,
    ref: ref ?? null,
    body: isCut ? await packJson({ text, kept }) : null,
    textHash: isCut ? hashText(text) : null,
    usedAt: new Date(),
  };
}

export function hashText(text: string): string {
  return sha256(encodeText(text));
}

export function withoutText(row: ViewRow): ViewRow {
  return { ...row, body: null };
}

export async function toReplay({
  body,
  mode,
  reason,
  ref,
  scorer,
  tokensBefore,
  tokensAfter,
}: ViewRow): Promise<Replay> {
  const { text, kept } = body
    ? await unpackJson<Pick<View, "text" | "kept">>(body)
    : { text: undefined, kept: [] };
  return { text, mode, reason, ref: ref ?? undefined, scorer, tokensBefore, tokensAfter, kept };
}

const inWorkspace = (condition: SQL | undefined) => viewsByKey(sql.placeholder("workspaceId"), condition);

const selectByKeys = compileLookup(views, views.replayKey, inWorkspace);

const selectWithRepeats = compileSelect(views, (query) => {
  const having = (column: PgColumn, name: string) =>
    query
      .select()
      .from(views)
      .where(inWorkspace(sql`${column} = decode(${sql.placeholder(name)}, 'hex')`));
  const repeats = having(views.repeatKey, "repeatKey").orderBy(views.usedAt).limit(MAX_EARLIER_VIEWS);
  return having(views.replayKey, "replayKey").unionAll(repeats);
});

export async function selectViews(
  db: Queryable,
  workspaceId: string,
  replayKeys: string[],
): Promise<ViewRow[]> {
  return replayKeys.length === 0 ? [] : selectByKeys(db, { workspaceId, keys: replayKeys });
}

/** In one query: this call's own view if it has one, and the trims of the calls that it repeats. */
export function selectEarlierViews(
  db: Queryable,
  workspaceId: string,
  replayKey: string,
  repeatKey?: string,
) {
  return selectWithRepeats(db, { workspaceId, replayKey, repeatKey: repeatKey ?? null });
}

/** A replay is a use, of the view and of the original that its markers point to. */
export async function renewViews({ db }: Services, workspaceId: string, rows: ViewRow[]): Promise<void> {
  const stale = rows.filter(isStale);
  if (stale.length === 0) return;
  await renewUse(db, workspaceId, {
    replayKeys: stale.map(({ replayKey }) => replayKey),
    refs: stale.flatMap(({ ref }) => ref ?? []),
  });
}

/** Looks up a whole history's decisions at once. A replay key has its scope hashed in. */
export async function findReplays(
  services: Services,
  workspaceId: string,
  replayKeys: string[],
): Promise<Map<string, Replay>> {
  const rows = await selectViews(services.db, workspaceId, replayKeys);
  await renewViews(services, workspaceId, rows);
  return new Map(await Promise.all(rows.map(async (row) => [row.replayKey, await toReplay(row)] as const)));
}
