import type { ExpandQuery } from "@keepline/core/protocol";
import { sql } from "drizzle-orm";
import {
  boolean,
  doublePrecision,
  index,
  integer,
  json,
  pgTable,
  primaryKey,
  text,
  uuid,
} from "drizzle-orm/pg-core";
import { COUNTS, type CountName } from "../accounting/counts.ts";
import type { LedgerEvent } from "../accounting/events.ts";
import { count, workspaceId } from "../db/columns.ts";

/** Events that are committed and not yet folded. One row holds all that shared a commit. */
export const ledgerInbox = pgTable(
  "ledger_inbox",
  {
    workspaceId: workspaceId(),
    id: count().generatedAlwaysAsIdentity(),
    size: integer().notNull(),
    events: json().$type<LedgerEvent[]>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.workspaceId, table.id] })],
);

export const ledgerEvents = pgTable(
  "ledger_events",
  {
    id: uuid().primaryKey(),
    // No foreign key: its check would run once a row. `deleteWorkspace` does what a cascade would.
    workspaceId: text().notNull(),
    thread: uuid().notNull(),
    at: count().notNull(),
    ref: text(),
    // What the list of calls filters by. Null on all but the record that counts for a call.
    outcome: text({ enum: ["whole", "trimmed", "missed"] }),
    line: uuid(),
    event: json().$type<LedgerEvent>().notNull(),
  },
  (table) => [
    index().on(table.workspaceId, table.at),
    index().on(table.thread, table.at),
    index().on(table.line, table.at).where(sql`${table.line} is not null`),
    index().on(table.ref).where(sql`${table.ref} is not null`),
  ],
);

/** Doubles hold whole numbers exactly up to 2^53, and Postgres sums them faster than bigints. */
const sum = () => doublePrecision().notNull();
const sums = Object.fromEntries(COUNTS.map((name) => [name, sum()])) as Record<
  CountName,
  ReturnType<typeof sum>
>;

export const ledgerRollups = pgTable(
  "ledger_rollups",
  {
    workspaceId: workspaceId(),
    /** The others hold the same sums again for all tools and reasons together, which most charts need. */
    detailed: boolean().notNull(),
    spanMs: integer().notNull(),
    start: count().notNull(),
    agent: text().notNull(),
    tool: text().notNull(),
    model: text().notNull(),
    keyId: text().notNull(),
    reason: text().notNull(),
    ...sums,
  },
  ({ workspaceId, detailed, spanMs, start, agent, tool, model, keyId, reason }) => [
    primaryKey({
      name: "ledger_rollups_pk",
      columns: [workspaceId, detailed, spanMs, start, agent, tool, model, keyId, reason],
    }),
  ],
);

/** What an expand asked for. It is text, so it goes with the original that it opened. */
export const expandQueries = pgTable(
  "expand_queries",
  {
    workspaceId: workspaceId(),
    ref: text().notNull(),
    eventId: text().notNull(),
    query: json().$type<ExpandQuery>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.workspaceId, table.ref, table.eventId] })],
);
