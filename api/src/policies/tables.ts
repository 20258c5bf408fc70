import { LEVELS } from "@keepline/core/contracts";
import {
  boolean,
  doublePrecision,
  index,
  integer,
  pgTable,
  primaryKey,
  text,
  unique,
} from "drizzle-orm/pg-core";
import { count, instant, workspaceId } from "../db/columns.ts";

const names = () => ({ workspaceId: workspaceId(), agent: text().notNull(), tool: text().notNull() });

/** What a tool's recent trims saved and lost, in tokens at the input price. */
const balance = () => ({
  trims: integer().notNull(),
  misses: integer().notNull(),
  savedTokens: doublePrecision().notNull(),
  lostTokens: doublePrecision().notNull(),
});

export const policies = pgTable(
  "policies",
  {
    id: text().primaryKey(),
    ...names(),
    budget: integer(),
    neverTrim: boolean(),
    shadow: boolean(),
    updatedAt: instant().notNull(),
  },
  (table) => [unique().on(table.workspaceId, table.agent, table.tool)],
);

/** How far each agent's tool is loosened. Times are in milliseconds, as in the ledger. */
export const budgetLevels = pgTable(
  "budget_levels",
  {
    ...names(),
    level: text({ enum: LEVELS }).notNull(),
    since: count().notNull(),
    retryAt: count(),
    judgedAt: count().notNull(),
    ...balance(),
  },
  (table) => [
    primaryKey({ columns: [table.workspaceId, table.agent, table.tool] }),
    index().on(table.retryAt),
  ],
);

export const budgetChanges = pgTable(
  "budget_changes",
  {
    ...names(),
    at: count().notNull(),
    from: text({ enum: LEVELS }).notNull(),
    to: text({ enum: LEVELS }).notNull(),
    reason: text().notNull(),
    ...balance(),
  },
  (table) => [index().on(table.workspaceId, table.at)],
);
