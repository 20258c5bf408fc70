import type { CacheBreak, Mode, ModelUsage } from "@keepline/core/protocol";

interface EventBase {
  /** 32 hex digits, unique across workspaces. */
  id: string;
  /** Events that can change each other's figures share a thread: usually their conversation's. */
  thread: string;
  at: number;
  keyId: string;
  /** Empty where the client gave none, as are `model` and `tool`. */
  agent: string;
  model: string;
}

export interface CallEvent extends EventBase {
  type: "call";
  tool: string;
  mode: Mode;
  reason: string;
  scorer?: string;
  tokensBefore: number;
  tokensAfter: number;
  clientLimitTokens?: number;
  /** Set when the server decided the call; absent when a client reported it. */
  chargedTokens?: number;
  /** In shadow mode, the size of the view that was not sent. */
  shadowTokens?: number;
  /** The request set its own budget, which loosening cannot lift. */
  capped?: boolean;
  estimated?: boolean;
  latencyMs?: number;
  callId?: string;
  replayKey?: string;
  ref?: string;
  repeatOf?: string;
}

export interface ExpandEvent extends EventBase {
  type: "expand";
  tool: string;
  tokens: number;
  contextTokens?: number;
  callId?: string;
  ref?: string;
}

export interface RequestEvent extends EventBase {
  type: "request";
  usage?: ModelUsage;
  definitionTokens?: number;
  cacheBreak?: CacheBreak;
}

/** A fact, never changed once recorded. Every figure is a pure function of these. */
export type LedgerEvent = CallEvent | ExpandEvent | RequestEvent;

/** The id breaks ties, so that the order of arrival never matters. */
export function byTime(a: LedgerEvent, b: LedgerEvent): number {
  return a.at - b.at || (a.id < b.id ? -1 : 1);
}

const FALLBACK_REASONS = new Set([
  "api_unavailable",
  "engine_failed",
  "invalid_request",
  "no_store",
  "quota_exceeded",
  "rate_limited",
  "store_failed",
  "too_large",
  "unauthorized",
]);

/** Whether a reason says that Keepline could not do its job, rather than chose not to. */
export function isFallback(reason: string): boolean {
  return FALLBACK_REASONS.has(reason);
}
