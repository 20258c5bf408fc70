import { sql } from "drizzle-orm";
import { toSnakeCase } from "drizzle-orm/casing";
import { addCounts, COUNTS, type Counts, noCounts, type Posting } from "../accounting/counts.ts";
import { postThread } from "../accounting/postings.ts";
import { compileInsert } from "../db/bulk-insert.ts";
import type { Transaction } from "../db/database.ts";
import type { Fold } from "./save-events.ts";
import { floorTo, QUARTER_MS, SPANS_MS } from "./spans.ts";
import { ledgerRollups } from "./tables.ts";

const additions = COUNTS.map(toSnakeCase).map(
  (name) => `${name} = ledger_rollups.${name} + excluded.${name}`,
);
const addToRollups = compileInsert(
  ledgerRollups,
  sql.raw(`on conflict on constraint ledger_rollups_pk do update set ${additions.join()}`),
);

type Sums = Map<string, Posting & { counts: Counts }>;

/** Takes out what the threads had added so far and puts in what they add now. */
export async function updateRollups(
  tx: Transaction,
  workspaceId: string,
  { before, after }: Fold,
): Promise<void> {
  const quarters: Sums = new Map();
  for (const posting of before.flatMap(postThread)) add(quarters, QUARTER_MS, posting, -1);
  for (const posting of after.flatMap(postThread)) add(quarters, QUARTER_MS, posting, 1);
  const changes = [...quarters.values()].filter(({ counts }) => COUNTS.some((name) => counts[name] !== 0));

  const toRows = (detailed: boolean, postings: readonly Posting[]) =>
    SPANS_MS.flatMap((spanMs) => {
      const sums: Sums = new Map();
      for (const posting of postings) add(sums, spanMs, posting, 1);
      return Array.from(sums.values(), ({ at, line, counts }) => ({
        workspaceId,
        detailed,
        spanMs,
        start: at,
        ...line,
        ...counts,
      }));
    });
  const rows = [...toRows(true, changes), ...toRows(false, changes.map(withoutDetail))];
  await addToRollups(tx, rows);
}

/** Shadow savings stay apart at every level. */
function withoutDetail({ line, ...posting }: Posting): Posting {
  return { ...posting, line: { ...line, tool: "", reason: line.reason === "shadow" ? "shadow" : "" } };
}

function add(sums: Sums, spanMs: number, { at, line, counts }: Posting, sign: number): void {
  const start = floorTo(at, spanMs);
  const key = `${start / spanMs}\0${line.agent}\0${line.tool}\0${line.model}\0${line.keyId}\0${line.reason}`;
  let sum = sums.get(key);
  if (!sum) {
    sum = { at: start, line, counts: noCounts() };
    sums.set(key, sum);
  }
  addCounts(sum.counts, counts, sign);
}
