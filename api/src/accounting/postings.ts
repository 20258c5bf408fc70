import type { Account, CallAccount, MissAccount, RequestAccount } from "./account-thread.ts";
import type { Counts, Line, Posting } from "./counts.ts";
import type { LedgerEvent } from "./events.ts";
import { spread } from "./timeline.ts";

const SLOW_MS = 1000;

/** All that an account adds to the rollups. */
export function postAccount({ calls, strayMisses, duplicates, requests }: Account): Posting[] {
  const postings = calls.flatMap(postCall);
  for (const miss of strayMisses) postings.push(post(miss.event, countMiss(miss)));
  for (const call of duplicates) postings.push(post(call, { chargedTokens: call.chargedTokens }));
  for (const request of requests) postings.push(post(request.event, countRequest(request)));
  return postings;
}

/** Misses are booked with their call, so that the calls of any selection add up to its total. */
export function postCall(call: CallAccount): Posting[] {
  const { at } = call.event;
  const line = lineOf(call.event, call.model);
  return [countCall(call), ...call.misses.map(countMiss)].map((counts) => ({ at, line, counts }));
}

export function countMiss(miss: MissAccount): Partial<Counts> {
  const { input, write, read } = spread(miss.tokens, miss.laterRequests);
  const isExpand = miss.event.type === "expand";
  return {
    missInput: input,
    missWrite: write,
    missRead: read + miss.contextTokens,
    missOutput: miss.outputTokens,
    estimates: Number(miss.estimated),
    expands: Number(isExpand),
    expandTokens: isExpand ? miss.tokens : 0,
    repeats: Number(!isExpand),
  };
}

function countCall({ event, tokensSaved, laterRequests, misses }: CallAccount): Partial<Counts> {
  const { input, write, read } = spread(tokensSaved, laterRequests);
  const isWhole = event.mode === "full";
  return {
    savedInput: input,
    savedWrite: write,
    savedRead: read,
    estimates: Number(tokensSaved > 0 && (laterRequests === null || event.estimated === true)),
    calls: 1,
    trimmedCalls: Number(!isWhole),
    missedCalls: Number(misses.length > 0),
    tokensBefore: event.tokensBefore,
    tokensAfter: event.tokensAfter,
    wholeTokens: isWhole ? event.tokensBefore : 0,
    chargedTokens: event.chargedTokens ?? 0,
    timedCalls: Number(event.latencyMs !== undefined),
    slowCalls: Number((event.latencyMs ?? 0) > SLOW_MS),
    latencyMs: event.latencyMs ?? 0,
  };
}

function countRequest({ event: request, isCached }: RequestAccount): Partial<Counts> {
  const { usage, definitionTokens = 0, cacheBreak } = request;
  // A request that has its thread to itself named no conversation.
  const isAlone = request.thread === request.id;
  return {
    definitionInput: isAlone ? definitionTokens : 0,
    definitionWrite: isAlone || isCached ? 0 : definitionTokens,
    definitionRead: isCached ? definitionTokens : 0,
    estimates: Number(request.definitionTokens === undefined || (isAlone && definitionTokens > 0)),
    requests: 1,
    billedRequests: Number(usage !== undefined),
    billInput: usage?.inputTokens ?? 0,
    billWrite: usage?.cacheWriteTokens ?? 0,
    billRead: usage?.cacheReadTokens ?? 0,
    billOutput: usage?.outputTokens ?? 0,
    cacheBreaks: Number(cacheBreak !== undefined),
  };
}

function post(event: LedgerEvent, counts: Partial<Counts>): Posting {
  return { at: event.at, line: lineOf(event, event.model), counts };
}

export function lineOf(event: LedgerEvent, model: string): Line {
  const tool = event.type === "request" ? "" : event.tool;
  return {
    agent: event.agent,
    tool,
    model,
    keyId: event.keyId,
    reason: event.type === "call" ? event.reason : "",
  };
}
