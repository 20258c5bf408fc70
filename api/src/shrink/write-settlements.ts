import { sql } from "drizzle-orm";
import { bulkInsert } from "../db/bulk-insert.ts";
import type { Queryable } from "../db/database.ts";
import { compileStatement, executeIndexed } from "../db/execute-prepared.ts";
import { arrayOf } from "../db/is-any-of.ts";
import { groupBy } from "../group-by.ts";
import type { KeyCaller } from "../keys/key-cache.ts";
import { ledgerInbox } from "../ledger/tables.ts";
import { fromServedCall, type ServedCall } from "../ledger/to-events.ts";
import { quotaUsage } from "../limits/tables.ts";
import { type OriginalRow, storingOriginals } from "../storage/originals.ts";
import { views, viewsByKey } from "../storage/tables.ts";
import { type ViewRow, withoutText } from "../storage/views.ts";
import { workspaces } from "../workspaces/tables.ts";

/** A charge and what it pays for. All of it is committed, or none. */
export interface Settlement extends Pick<KeyCaller, "key"> {
  tokens: number;
  view?: ViewRow;
  original?: OriginalRow;
  call?: ServedCall;
}

export interface Terms {
  workspaceId: string;
  month: string;
  defaultMonthlyTokens: number;
  storeText: boolean;
}

const given = sql.placeholder;
const [newViews, newEvents] = [bulkInsert(views), bulkInsert(ledgerInbox)];
const isAllowed = sql`exists (select from allowed)`;

/** The lock of `lockWorkspace`. It is a statement of its own, so that the next sees all that its last holder wrote. */
const lock = compileStatement(
  sql`select from ${workspaces} where id = ${given("workspaceId")} for no key update`,
);

const write = compileStatement(sql`
  with charges as (
    select * from json_to_recordset(${given("charges")}) as charges (key_id text, tokens bigint, key_limit bigint)
  ),
  used as (
    select key_id, tokens from ${quotaUsage} where workspace_id = ${given("workspaceId")} and month = ${given("month")}
  ),
  allowed as (
    select from ${workspaces} where id = ${given("workspaceId")} and store_text = ${given("storeText")}
      and not exists (
        select from charges
        where tokens + (select coalesce(sum(tokens), 0) from used where key_id = charges.key_id) > key_limit
          or (select sum(tokens) from charges) + (select coalesce(sum(tokens), 0) from used)
            > coalesce(monthly_tokens, ${given("defaultMonthlyTokens")})
      )
      and not exists (
        select from unnest(${arrayOf(views.replayKey, given("replayKeys"))}) as wanted (key), lateral (
          select from ${views} where ${viewsByKey(given("workspaceId"), sql`replay_key = wanted.key`)} offset 0
        ) as decided
      )
  ),
  charged as (
    insert into ${quotaUsage} (workspace_id, month, key_id, tokens)
    select ${given("workspaceId")}, ${given("month")}, key_id, tokens from charges where ${isAllowed}
    on conflict (workspace_id, month, key_id) do update set tokens = quota_usage.tokens + excluded.tokens
  ),
  viewed as (${newViews.statement} where ${isAllowed}),
  recorded as (${newEvents.statement} where ${isAllowed}),
  ${storingOriginals.queries(isAllowed)}
  select from allowed`);

/**
 * Commits settlements in one round trip, so the workspace's lock never waits on the network. It writes nothing,
 * and returns false, if they would pass a quota, if a call already has a view, or if `storeText` has changed.
 */
export async function writeSettlements(
  db: Queryable,
  terms: Terms,
  settlements: Settlement[],
): Promise<boolean> {
  const { workspaceId, storeText } = terms;
  const payments = groupBy(
    settlements.filter(({ tokens }) => tokens > 0),
    ({ key }) => key.id,
  );
  const charges = Array.from(payments, ([keyId, paid]) => ({
    key_id: keyId,
    tokens: paid.reduce((sum, { tokens }) => sum + tokens, 0),
    key_limit: paid[0]?.key.monthlyTokens,
  }));
  const viewRows = settlements.flatMap(({ view }) => view ?? []);
  const events = settlements.flatMap(({ call }) => (call ? fromServedCall(workspaceId, call) : []));
  const values = {
    ...terms,
    replayKeys: viewRows.map(({ replayKey }) => replayKey),
    charges: JSON.stringify(charges),
    ...newViews.values(storeText ? viewRows : viewRows.map(withoutText)),
    ...newEvents.values(events.length > 0 ? [{ workspaceId, size: events.length, events }] : []),
    ...storingOriginals.values(storeText ? settlements.flatMap(({ original }) => original ?? []) : []),
  };
  const [, allowed = []] = await executeIndexed(db, lock(db, values), write(db, values));
  return allowed.length > 0;
}
