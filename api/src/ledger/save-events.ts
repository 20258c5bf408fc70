import { setImmediate } from "node:timers/promises";
import { sql } from "drizzle-orm";
import type { AccountChange } from "../accounting/account-change.ts";
import type { Account, CallAccount } from "../accounting/account-thread.ts";
import type { Line } from "../accounting/counts.ts";
import type { LedgerEvent } from "../accounting/events.ts";
import { lineOf } from "../accounting/postings.ts";
import { compileInsert } from "../db/bulk-insert.ts";
import type { Transaction } from "../db/database.ts";
import { compileStatement } from "../db/execute-prepared.ts";
import { lineIds } from "./line-ids.ts";
import { ledgerEvents } from "./tables.ts";

type Row = typeof ledgerEvents.$inferInsert;

/** The columns by which an event is found, and which later events can change. */
type Place = Pick<Row, "thread" | "outcome" | "line">;

const PART_ROWS = 1000;

const insertEvents = compileInsert(ledgerEvents);

const moveEvents = compileStatement(sql`
  update ${ledgerEvents} as events set thread = moved.thread, outcome = moved.outcome, line = moved.line
  from json_to_recordset(${sql.placeholder("moved")}) as moved (id uuid, thread uuid, outcome text, line uuid)
  where events.id = moved.id`);

export async function saveEvents(
  tx: Transaction,
  workspaceId: string,
  fresh: readonly LedgerEvent[],
  { before, after }: AccountChange,
): Promise<void> {
  const idOf = lineIds(workspaceId);
  const [placesBefore, placesAfter] = [findPlaces(before, idOf), findPlaces(after, idOf)];
  const rows = fresh.map((event) => toRow(workspaceId, event, placesAfter.get(event) ?? ownPlace(event)));
  for (const event of fresh) placesAfter.delete(event);
  const moved = [...new Set([...placesBefore.keys(), ...placesAfter.keys()])].flatMap((event) => {
    const [was, is] = [placesBefore.get(event) ?? ownPlace(event), placesAfter.get(event) ?? ownPlace(event)];
    const isSame = was.thread === is.thread && was.outcome === is.outcome && was.line === is.line;
    return isSame ? [] : { id: event.id, ...is };
  });
  await Promise.all([
    insertInParts(tx, rows),
    moved.length > 0 && moveEvents(tx, { moved: JSON.stringify(moved) }),
  ]);
}

/** Postgres inserts each part while the next is written out. */
async function insertInParts(tx: Transaction, rows: Row[]): Promise<void> {
  if (rows.length === 0) return;
  await Promise.all([
    insertEvents(tx, rows.slice(0, PART_ROWS)),
    setImmediate().then(() => insertInParts(tx, rows.slice(PART_ROWS))),
  ]);
}

function ownPlace({ thread }: LedgerEvent): Place {
  return { thread };
}

/** Of the calls that count, and of their expands. */
function findPlaces({ calls }: Account, idOf: (line: Line) => string): Map<LedgerEvent, Place> {
  const places = new Map<LedgerEvent, Place>();
  for (const call of calls) {
    const { thread } = call.event;
    places.set(call.event, { thread, outcome: outcomeOf(call), line: idOf(lineOf(call.event, call.model)) });
    for (const { event } of call.misses) if (event.type === "expand") places.set(event, { thread });
  }
  return places;
}

function outcomeOf({ event, misses }: CallAccount): Row["outcome"] {
  if (misses.length > 0) return "missed";
  return event.mode === "full" ? "whole" : "trimmed";
}

function toRow(workspaceId: string, event: LedgerEvent, { thread, outcome, line }: Place): Row {
  const ref = event.type === "request" ? undefined : event.ref;
  return { id: event.id, workspaceId, thread, at: event.at, ref, outcome, line, event };
}
