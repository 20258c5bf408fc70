import { sql } from "drizzle-orm";
import type { CallAccount, ThreadAccount } from "../accounting/account-thread.ts";
import type { LedgerEvent } from "../accounting/events.ts";
import { compileInsert } from "../db/bulk-insert.ts";
import type { Transaction } from "../db/database.ts";
import { ledgerEvents } from "./tables.ts";

type Row = typeof ledgerEvents.$inferInsert;

/** The columns by which an event is found, and which later events can change. */
type Place = Pick<Row, "thread" | "outcome" | "model">;

export interface Fold {
  fresh: readonly LedgerEvent[];
  history: readonly LedgerEvent[];
  /** The accounts without the fresh events, and with them. */
  before: readonly ThreadAccount[];
  after: readonly ThreadAccount[];
}

const insertEvents = compileInsert(ledgerEvents);

export async function saveEvents(tx: Transaction, workspaceId: string, fold: Fold): Promise<void> {
  const [placeBefore, placeAfter] = [places(fold.before), places(fold.after)];
  const moved = fold.history.flatMap((event) => {
    const [was, is] = [placeBefore(event), placeAfter(event)];
    const isSame = was.thread === is.thread && was.outcome === is.outcome && was.model === is.model;
    return isSame ? [] : { id: event.id, ...is };
  });
  const rows = fold.fresh.map((event) => toRow(workspaceId, event, placeAfter(event)));
  await Promise.all([
    insertEvents(tx, rows),
    moved.length > 0 &&
      tx.execute(sql`
        update ${ledgerEvents} as events set thread = moved.thread, outcome = moved.outcome, model = moved.model
        from json_to_recordset(${JSON.stringify(moved)}) as moved (id uuid, thread uuid, outcome text, model text)
        where events.id = moved.id`),
  ]);
}

function places(accounts: readonly ThreadAccount[]): (event: LedgerEvent) => Place {
  const known = new Map<LedgerEvent, Place>();
  for (const call of accounts.flatMap(({ calls }) => calls)) {
    const { thread } = call.event;
    known.set(call.event, { thread, outcome: outcomeOf(call), model: call.model });
    for (const { event } of call.misses) if (event.type === "expand") known.set(event, { thread });
  }
  return (event) => known.get(event) ?? { thread: event.thread };
}

function outcomeOf({ event, misses }: CallAccount): Row["outcome"] {
  if (misses.length > 0) return "missed";
  return event.mode === "full" ? "whole" : "trimmed";
}

function toRow(workspaceId: string, event: LedgerEvent, { thread, outcome, model }: Place): Row {
  const call = event.type === "call" ? event : undefined;
  return {
    id: event.id,
    workspaceId,
    thread,
    at: event.at,
    ref: event.type === "request" ? undefined : event.ref,
    outcome,
    agent: call?.agent,
    tool: call?.tool,
    model,
    keyId: call?.keyId,
    reason: call?.reason,
    event,
  };
}
