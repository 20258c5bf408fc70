import { and, eq, sql } from "drizzle-orm";
import { compileLookup } from "../../db/compile-lookup.ts";
import { pack, unpack } from "../../storage/pack.ts";
import { isStale } from "../../storage/renew-use.ts";
import { workspaces } from "../../workspaces/tables.ts";
import type { Exchange } from "../exchange.ts";
import { gatewayNotes } from "../tables.ts";

export type Note = typeof gatewayNotes.$inferSelect;
type Address = Pick<Note, "key" | "slot">;
export type NewNote = Address & { facts?: unknown; text?: string };

/** The slots that have one meaning wherever they hang. Hidden turns have one slot for each reply. */
export const SLOTS = {
  /** On a result's key: the gateway decided it. This tells an expired view from a result that it never saw. */
  decided: "decided",
  /** On a point: the history was rewritten here, so thinking before it is void. */
  rewritten: "rewritten",
  /** On a point: the thinking before it was signed with `expand` among the tools, though no result was decided. */
  declared: "declared",
  checkpoint: "checkpoint",
  /** On the name of a history that the provider holds. */
  held: "held",
} as const;

const inWorkspace = ({ caller }: Exchange) => eq(gatewayNotes.workspaceId, caller.workspace.id);

const isAmong = (addresses: Address[]) =>
  sql`(${gatewayNotes.key}, ${gatewayNotes.slot}) in (select decode(key, 'hex'), slot from
    unnest(${sql.param(addresses.map(({ key }) => key))}::text[], ${sql.param(addresses.map(({ slot }) => slot))}::text[]) as given(key, slot))`;

const selectByKeys = compileLookup(gatewayNotes, gatewayNotes.key, (hasKey) =>
  and(eq(gatewayNotes.workspaceId, sql.placeholder("workspaceId")), hasKey),
);

/** One query, however long the history. */
export async function readNotes({ services, caller }: Exchange, keys: string[]): Promise<Note[]> {
  return selectByKeys(services.db, { workspaceId: caller.workspace.id, keys });
}

export async function readNoteText({ body }: Note): Promise<string | undefined> {
  return body ? unpack(body) : undefined;
}

/** Writes all or none. Text is left out if the workspace has stopped storing it while the model was answering. */
export async function writeNotes(exchange: Exchange, notes: NewNote[]): Promise<void> {
  if (notes.length === 0) return;
  const { services, caller, scope = null } = exchange;
  const bodies = await Promise.all(notes.map(({ text }) => (text === undefined ? null : pack(text))));
  await services.db.execute(sql`
    insert into ${gatewayNotes} (workspace_id, key, slot, facts, body, scope, used_at)
    select id, decode(key, 'hex'), slot, facts, case when store_text then body end,
      case when store_text and body is not null then ${scope}::text end, ${new Date().toISOString()}::timestamptz
    from ${workspaces}, unnest(
      ${sql.param(notes.map(({ key }) => key))}::text[],
      ${sql.param(notes.map(({ slot }) => slot))}::text[],
      ${sql.param(notes.map(({ facts }) => JSON.stringify(facts) ?? null))}::text[],
      ${sql.param(bodies)}::bytea[]
    ) as note(key, slot, facts, body)
    where id = ${caller.workspace.id}
    on conflict (workspace_id, key, slot) do update
    set (facts, body, scope, pinned, used_at) = (excluded.facts, excluded.body, excluded.scope, false, excluded.used_at)
    where not ${gatewayNotes.pinned} or ${gatewayNotes.body} is null`);
}

/** Starts their retention anew, and pins those that are named. Most requests find nothing to write. */
export async function renewNotes(exchange: Exchange, used: Note[], toPin: Note[] = []): Promise<void> {
  const due = [...used.filter(isStale), ...toPin.filter((note) => !note.pinned || isStale(note))];
  if (due.length === 0) return;
  await exchange.services.db
    .update(gatewayNotes)
    .set({ usedAt: new Date(), pinned: sql`${gatewayNotes.pinned} or ${isAmong(toPin)}` })
    .where(and(inWorkspace(exchange), isAmong(due)));
}

export async function deleteNotes(exchange: Exchange, addresses: Address[]): Promise<void> {
  if (addresses.length === 0) return;
  await exchange.services.db
    .delete(gatewayNotes)
    .where(and(inWorkspace(exchange), isAmong(addresses), eq(gatewayNotes.pinned, false)));
}
