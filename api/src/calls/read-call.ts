import type { CallMiss, Rates, ReplyOf, readCallContract } from "@keepline/core/contracts";
import { and, eq, isNotNull } from "drizzle-orm";
import type { MissAccount } from "../accounting/account-thread.ts";
import type { CallEvent } from "../accounting/events.ts";
import { countMiss } from "../accounting/postings.ts";
import { toUsd } from "../accounting/to-figures.ts";
import { weigh } from "../accounting/weigh.ts";
import { openBooks } from "../analytics/open-books.ts";
import { ApiError } from "../errors.ts";
import { toInstant } from "../ledger/spans.ts";
import { expandQueries, ledgerEvents } from "../ledger/tables.ts";
import type { MemberCaller } from "../members/find-member.ts";
import type { Services } from "../services.ts";
import { expiredReference, readStoredResult } from "../storage/read-stored-result.ts";
import { selectViews, toReplay } from "../storage/views.ts";
import { accountCalls, toCall } from "./account-calls.ts";

type Detail = ReplyOf<typeof readCallContract>;

const noSuchCall = () => new ApiError("not_found", "There is no such call.");

export async function readCall(services: Services, caller: MemberCaller, id: string): Promise<Detail> {
  const workspaceId = caller.workspace.id;
  const ratesOf = await openBooks(services, workspaceId);
  const event = await findCall(services, workspaceId, id);
  const [[account], text] = await Promise.all([
    accountCalls(services.db, workspaceId, [event]),
    readText(services, caller, event),
  ]);
  if (!account) throw noSuchCall();

  const queries = text.status === "stored" ? await readQueries(services, workspaceId, event) : undefined;
  const rates = ratesOf(account.model);
  const { ref = null, clientLimitTokens = null } = event;
  return {
    // With a key, which any member can create, a reference opens the text.
    call: {
      ...toCall(account, ratesOf),
      ref: caller.canReadText ? ref : null,
      clientLimitTokens,
      laterRequests: account.laterRequests,
      rates,
    },
    text,
    misses: account.misses.map((miss) => ({
      ...toMiss(miss, rates),
      query: queries?.get(miss.event.id) ?? null,
    })),
  };
}

export async function readOriginal(services: Services, caller: MemberCaller, id: string): Promise<string> {
  const { ref } = await findCall(services, caller.workspace.id, id);
  if (!caller.canReadText)
    throw new ApiError("forbidden", "Only owners may read this workspace's stored text.");
  const stored = ref ? await readStoredResult(services, caller.workspace.id, ref) : undefined;
  if (stored?.status === "stored") return stored.readOriginal();
  if (stored?.status === "expired") throw expiredReference();
  throw new ApiError("not_found", "This call's output is not stored on the server.");
}

async function findCall({ db }: Services, workspaceId: string, id: string): Promise<CallEvent> {
  if (!/^[0-9a-f]{32}$/.test(id)) throw noSuchCall();
  const [row] = await db
    .select({ event: ledgerEvents.event })
    .from(ledgerEvents)
    .where(
      and(
        eq(ledgerEvents.id, id),
        eq(ledgerEvents.workspaceId, workspaceId),
        isNotNull(ledgerEvents.outcome),
      ),
    );
  if (row?.event.type !== "call") throw noSuchCall();
  return row.event;
}

async function readText(
  services: Services,
  caller: MemberCaller,
  { mode, ref }: CallEvent,
): Promise<Detail["text"]> {
  if (mode === "full") return { status: "whole" };
  if (!caller.canReadText) return { status: "forbidden" };
  const stored = ref ? await readStoredResult(services, caller.workspace.id, ref) : undefined;
  if (stored?.status !== "stored") return { status: stored?.status === "expired" ? "expired" : "not_stored" };
  const { intent = null, args, replayKey, kept } = stored;
  const [row] = await selectViews(services.db, caller.workspace.id, replayKey ? [replayKey] : []);
  const text = row && row.ref === ref ? (await toReplay(row)).text : stored.text;
  if (!text) return { status: "expired" };
  const argsText = typeof args === "string" ? args : JSON.stringify(args);
  return { status: "stored", intent, args: argsText ?? null, view: text, kept };
}

async function readQueries({ db }: Services, workspaceId: string, { ref = "" }: CallEvent) {
  const rows = await db
    .select()
    .from(expandQueries)
    .where(and(eq(expandQueries.workspaceId, workspaceId), eq(expandQueries.ref, ref)));
  return new Map(rows.map(({ eventId, query }) => [eventId, { ...query }]));
}

function toMiss(miss: MissAccount, rates: Rates | null): Omit<CallMiss, "query"> {
  const { event, tokens, contextTokens, outputTokens, laterRequests, estimated } = miss;
  const usd = (part: Partial<MissAccount>) =>
    rates && toUsd(weigh(countMiss({ ...miss, ...part }), rates).missed);
  return {
    type: event.type === "expand" ? "expand" : "repeat",
    at: toInstant(event.at),
    tokens,
    contextTokens,
    outputTokens,
    laterRequests,
    textUsd: usd({ contextTokens: 0, outputTokens: 0 }),
    requestUsd: usd({ tokens: 0 }),
    costUsd: usd({}),
    estimated,
  };
}
