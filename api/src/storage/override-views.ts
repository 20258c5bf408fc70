import { type ResultEvent, SCORERS } from "@keepline/core/protocol";
import { sql } from "drizzle-orm";
import { compileInsert } from "../db/bulk-insert.ts";
import { compileStatement } from "../db/execute-prepared.ts";
import { isAnyOf } from "../db/is-any-of.ts";
import type { Services } from "../services.ts";
import { lockWorkspace, type Workspace } from "../workspaces/workspace.ts";
import { type OriginalRow, prepareOriginal, storingOriginals } from "./originals.ts";
import { views, viewsByKey } from "./tables.ts";
import { type Replay, toViewRow, type ViewRow, withoutText } from "./views.ts";

/** What a client's model saw after a fallback. Without `text` and `ref`, that was the output itself. */
export type Override = Required<Pick<ResultEvent, "replayKey">> &
  Pick<
    ResultEvent,
    "scope" | "reason" | "scorer" | "tokensBefore" | "tokensAfter" | "text" | "ref" | "output"
  >;

const insertViews = compileInsert(views);
const insertOriginals = compileStatement(sql`with ${storingOriginals.queries(sql`true`)} select`);

/**
 * Makes these the views that are replayed, whether or not the server has decided the calls yet: a shrink that
 * is still running finds them at its commit. Repeating it changes nothing.
 */
export async function overrideViews(
  services: Services,
  workspace: Workspace,
  overrides: Override[],
): Promise<void> {
  if (overrides.length === 0) return;
  const workspaceId = workspace.id;
  const viewRows = new Map<string, ViewRow>();
  const originalRows = new Map<string, OriginalRow>();
  for (const {
    replayKey,
    scope,
    reason,
    scorer: named,
    tokensBefore,
    tokensAfter,
    text,
    ref,
    output,
  } of overrides) {
    // A newer client may know a scorer that this server's replies cannot name.
    const scorer = SCORERS.find((known) => known === named) ?? "fast";
    const mode = text === undefined && ref === undefined ? "full" : "trimmed";
    const replay = { mode, reason, scorer, tokensBefore, tokensAfter, text, ref, kept: [] } satisfies Replay;
    viewRows.set(replayKey, await toViewRow({ workspaceId, replayKey, scope }, replay));
    if (workspace.storeText && ref && output !== undefined) {
      const original = { ref, scope, output, text: text ?? "", kept: [] };
      originalRows.set(ref, await prepareOriginal(services, workspaceId, original));
    }
  }

  await services.db.transaction(async (tx) => {
    const { storeText } = await lockWorkspace(tx, workspaceId);
    await tx.delete(views).where(viewsByKey(workspaceId, isAnyOf(views.replayKey, [...viewRows.keys()])));
    const rows = [...viewRows.values()];
    await insertViews(tx, storeText ? rows : rows.map(withoutText));
    if (storeText) await insertOriginals(tx, storingOriginals.values([...originalRows.values()]));
  });
}
