import { sql } from "drizzle-orm";
import { compileInsert } from "../db/bulk-insert.ts";
import type { Transaction } from "../db/database.ts";
import type { Verdict } from "./next-level.ts";
import { budgetChanges, budgetLevels } from "./tables.ts";

const COLUMNS = ["level", "since", "retry_at", "judged_at", "trims", "misses", "saved_tokens", "lost_tokens"];
const REPLACE = sql.raw(
  `on conflict (workspace_id, agent, tool) do update set ${COLUMNS.map((name) => `${name} = excluded.${name}`)}`,
);

const saveLevels = compileInsert(budgetLevels, REPLACE);
const saveChanges = compileInsert(budgetChanges);

export async function saveVerdicts(tx: Transaction, verdicts: readonly Verdict[]): Promise<void> {
  const levels = verdicts.map(({ next }) => next);
  const changes = verdicts.flatMap(({ change }) => change ?? []);
  await Promise.all([saveLevels(tx, levels), saveChanges(tx, changes)]);
}
