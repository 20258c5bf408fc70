import type { Mode, Reason, Scorer } from "./shrink.ts";

/** The most events in one report. */
export const MAX_REPORT_EVENTS = 5000;

/** Why a request no longer began with the one before it. */
export const CACHE_BREAKS = ["expired", "compaction", "offload"] as const;
export type CacheBreak = (typeof CACHE_BREAKS)[number];

interface EventBase {
  /** Given when the event is queued, so that the server can ignore a repeat. */
  id: string;
  /** Milliseconds since 1970. Default: when it arrives. */
  at?: number;
  conversationId?: string;
  scope?: string;
  agent?: string;
  model?: string;
}

/** A decision that the client made itself: a small or exempt result, a local cut, or a fallback. */
export interface ResultEvent extends EventBase {
  type: "result";
  callId?: string;
  tool?: string;
  mode: Mode;
  reason: Reason;
  scorer?: Scorer;
  tokensBefore: number;
  tokensAfter: number;
  clientLimitTokens?: number;
  /** The token counts come from the text's length. */
  estimated?: boolean;
  latencyMs?: number;
  /** Set after a fallback: what the model saw overrides the server's view for this key. */
  replayKey?: string;
  /** What the model saw after a fallback, where that was not the original. */
  text?: string;
  /** The original behind `text`, so that other processes can expand it. */
  output?: string;
  ref?: string;
  /** With the reason `repeated_call`: the reference of the view that did not suffice. */
  repeatOf?: string;
}

/** An `expand` that the client answered itself. */
export interface ExpandEvent extends EventBase {
  type: "expand";
  ref?: string;
  callId?: string;
  tool?: string;
  tokens: number;
  contextTokens?: number;
}

/** The three input counts do not overlap. */
export interface ModelUsage {
  inputTokens: number;
  cacheReadTokens: number;
  cacheWriteTokens: number;
  outputTokens: number;
}

/**
 * One request to the model. Each one resends the conversation's views, so each adds to their saving.
 * Its `at` is when it was sent, not when it was answered.
 */
export interface RequestEvent extends EventBase {
  type: "request";
  usage?: ModelUsage;
  /** Tokens of the tool definitions that Keepline added to it. */
  definitionTokens?: number;
  /** Its history was rewritten, so earlier views stop adding to their saving. */
  cacheBreak?: CacheBreak;
}

export type ReportEvent = ResultEvent | ExpandEvent | RequestEvent;
