import { sql } from "drizzle-orm";
import { toSnakeCase } from "drizzle-orm/casing";
import type { AccountChange } from "../accounting/account-change.ts";
import { addCounts, COUNTS, type Counts, type Line, lineKey, noCounts } from "../accounting/counts.ts";
import { postAccount } from "../accounting/postings.ts";
import type { Transaction } from "../db/database.ts";
import { compileStatement } from "../db/execute-prepared.ts";
import { floorTo, QUARTER_MS, SPANS_MS } from "./spans.ts";
import { ledgerRollups } from "./tables.ts";

const NAMES = ["agent", "tool", "model", "keyId", "reason"] as const;

const eachCount = (write: (column: string) => string) => sql.raw(COUNTS.map(toSnakeCase).map(write).join());
const lists = [
  sql`${sql.placeholder("start")}::bigint[]`,
  ...NAMES.map((name) => sql`${sql.placeholder(name)}::text[]`),
  ...COUNTS.map((name) => sql`${sql.placeholder(name)}::float8[]`),
];

/** Adds quarter hours to every span that holds them, with and without detail. Shadow savings stay apart in both. */
const addToRollups = compileStatement(sql`
  insert into ${ledgerRollups}
    (workspace_id, detailed, span_ms, start, agent, tool, model, key_id, reason, ${eachCount(String)})
  select ${sql.placeholder("workspaceId")}, detailed, span_ms, start - start % span_ms,
    agent, case when detailed then tool else '' end, model, key_id,
    case when detailed or reason = 'shadow' then reason else '' end, ${eachCount((name) => `sum(${name})`)}
  from unnest${lists} as quarters (start, agent, tool, model, key_id, reason, ${eachCount(String)}),
    unnest(array[true, false]) as detailed, unnest(array[${sql.raw(SPANS_MS.join())}]) as span_ms
  group by 2, 3, 4, 5, 6, 7, 8, 9
  on conflict on constraint ledger_rollups_pk
  do update set ${eachCount((name) => `${name} = ledger_rollups.${name} + excluded.${name}`)}`);

/** Takes out what the threads had added so far and puts in what they add now. */
export async function updateRollups(tx: Transaction, workspaceId: string, { before, after }: AccountChange) {
  const quarters = new Map<string, { start: number; line: Line; counts: Counts }>();
  for (const account of [before, after]) {
    for (const { at, line, counts } of postAccount(account)) {
      const start = floorTo(at, QUARTER_MS);
      const key = `${start / QUARTER_MS} ${lineKey(line)}`;
      const quarter = quarters.get(key) ?? { start, line, counts: noCounts() };
      quarters.set(key, quarter);
      addCounts(quarter.counts, counts, account === before ? -1 : 1);
    }
  }
  const changes = [...quarters.values()].filter(({ counts }) => COUNTS.some((name) => counts[name] !== 0));
  await addToRollups(tx, {
    workspaceId,
    start: changes.map(({ start }) => start),
    ...Object.fromEntries(NAMES.map((name) => [name, changes.map(({ line }) => line[name])])),
    ...Object.fromEntries(COUNTS.map((name) => [name, changes.map(({ counts }) => counts[name])])),
  });
}
