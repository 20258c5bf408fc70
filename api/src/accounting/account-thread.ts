import type { ModelUsage } from "@keepline/core/protocol";
import { byTime, type CallEvent, type ExpandEvent, type LedgerEvent, type RequestEvent } from "./events.ts";
import { findDuplicates } from "./find-duplicates.ts";
import { type Sends, timeline } from "./timeline.ts";

export interface CallAccount {
  event: CallEvent;
  /** The call's own, or else that of the request which carried it. */
  model: string;
  tokensSaved: number;
  laterRequests: number | null;
  misses: MissAccount[];
}

export interface MissAccount {
  event: ExpandEvent | CallEvent;
  tokens: number;
  laterRequests: number | null;
  /** The extra model request. Zero for all but the first of the misses that one request made. */
  contextTokens: number;
  outputTokens: number;
  estimated: boolean;
}

export interface RequestAccount {
  event: RequestEvent;
  /** An earlier request had put its tool definitions in the prompt cache. */
  isCached: boolean;
}

export interface Account {
  calls: CallAccount[];
  /** Misses whose call is unknown. They cost all the same. */
  strayMisses: MissAccount[];
  /** Second records of a call, which add only what they were charged. */
  duplicates: CallEvent[];
  requests: RequestAccount[];
}

/** Works out what each call of a thread saved and what each miss cost, from its events in any order. */
export function accountThread(events: readonly LedgerEvent[]): Account {
  const sorted = events.toSorted(byTime);
  const requests = sorted.filter((event) => event.type === "request");
  const records = sorted.filter((event) => event.type === "call");
  const duplicates = findDuplicates(records);
  const misses = sorted.filter(
    (event): event is ExpandEvent | CallEvent =>
      event.type === "expand" ||
      (event.type === "call" && event.reason === "repeated_call" && !duplicates.has(event)),
  );
  const sendsAt = timeline(
    requests,
    misses.map(({ at }) => at),
  );
  const calls = records
    .filter((call) => !duplicates.has(call))
    .map((call) => accountCall(call, sendsAt(call.at)));

  const strayMisses: MissAccount[] = [];
  const paidRequests = new Set<RequestEvent | undefined>();
  for (const event of misses) {
    const call = findMissedCall(calls, event);
    const sends = sendsAt(event.at);
    const isPaid = sends.askedBy !== undefined && paidRequests.has(sends.askedBy);
    paidRequests.add(sends.askedBy);
    (call?.misses ?? strayMisses).push(accountMiss(event, sends, call, isPaid));
  }
  return { calls, strayMisses, duplicates: [...duplicates], requests: requests.map(accountRequest) };
}

/** Each model has a cache of its own. */
function accountRequest(event: RequestEvent, index: number, requests: RequestEvent[]): RequestAccount {
  return { event, isCached: index > 0 && requests[index - 1]?.model === event.model && !event.cacheBreak };
}

function accountCall(event: CallEvent, { first, laterRequests }: Sends): CallAccount {
  const cut =
    withinLimit(event, event.tokensBefore) - withinLimit(event, event.shadowTokens ?? event.tokensAfter);
  // The first call already saved this text; a repeat only gives some of it back.
  const tokensSaved = event.reason === "repeated_call" ? 0 : Math.max(0, cut);
  return { event, model: event.model || (first?.model ?? ""), tokensSaved, laterRequests, misses: [] };
}

function accountMiss(
  event: ExpandEvent | CallEvent,
  { askedBy, laterRequests }: Sends,
  call: CallAccount | undefined,
  isPaid: boolean,
): MissAccount {
  const usage = askedBy?.usage;
  const stated = event.type === "expand" ? event.contextTokens : undefined;
  // A request that asks about a view holds at least that view.
  const contextTokens = stated ?? (usage ? promptTokens(usage) : (call?.event.tokensAfter ?? 0));
  return {
    event,
    tokens: event.type === "expand" ? event.tokens : withinLimit(event, event.tokensAfter),
    laterRequests,
    contextTokens: isPaid ? 0 : contextTokens,
    outputTokens: isPaid ? 0 : (usage?.outputTokens ?? 0),
    estimated: laterRequests === null || !usage,
  };
}

function findMissedCall(
  calls: readonly CallAccount[],
  miss: ExpandEvent | CallEvent,
): CallAccount | undefined {
  const ref = miss.type === "expand" ? miss.ref : miss.repeatOf;
  const named = ref === undefined ? undefined : calls.find(({ event }) => event.ref === ref);
  if (named) return named;
  const isSame = (call: CallEvent) =>
    miss.type === "expand"
      ? miss.callId !== undefined && call.callId === miss.callId
      : call.tool === miss.tool && call.tokensBefore === miss.tokensBefore && call.reason !== "repeated_call";
  return calls.findLast(({ event }) => event.at <= miss.at && event.mode !== "full" && isSame(event));
}

function withinLimit({ clientLimitTokens }: CallEvent, tokens: number): number {
  return Math.min(tokens, clientLimitTokens ?? tokens);
}

export function promptTokens(usage: ModelUsage): number {
  return usage.inputTokens + usage.cacheReadTokens + usage.cacheWriteTokens;
}
