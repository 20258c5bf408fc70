export const SCORERS = ["fast", "balanced", "best"] as const;
export type Scorer = (typeof SCORERS)[number];

/** `full`: the output itself. `shaped`: only noise went, such as colour codes or markup. `trimmed`: content was cut. */
export const MODES = ["full", "shaped", "trimmed"] as const;
export type Mode = (typeof MODES)[number];

export type Reason =
  // Decided by the engine.
  | "cut"
  | "cleaned"
  | "fits_budget"
  | "small_saving"
  | "schema"
  | "instructions"
  | "source_file"
  | "needs_all"
  | "already_shrunk"
  | "marked_full"
  // Decided around it.
  | "never_trim"
  | "shadow"
  | "loosened"
  | "repeated_call"
  | "no_store"
  | "store_failed"
  | "engine_failed"
  | "too_large"
  | "invalid_request"
  | "api_unavailable"
  | "rate_limited"
  | "quota_exceeded"
  | "unauthorized";

/** The smallest budget that holds a marker and its reference. */
export const MIN_BUDGET_TOKENS = 50;

/** The largest request that the API takes, after decompression. */
export const MAX_BODY_BYTES = 16 * 2 ** 20;

/** The longest name of a tool, agent, model or scope that the API takes. */
export const MAX_NAME_LENGTH = 512;

/** A part of the original that the view shows, in UTF-16 offsets, end excluded. */
export interface KeptRange {
  start: number;
  end: number;
  /** Relevance from 0 to 1. */
  score: number;
}

export interface ShrinkRequest {
  /** The tool's result. */
  output: string;
  /** The tool's name. A hint only: the format is found from the content. */
  tool?: string;
  /** The call's arguments, as a JSON value or JSON text. */
  args?: unknown;
  /** What the agent wants from the result. */
  intent?: string;
  /** With `conversationId`, makes the view replay byte for byte. */
  callId?: string;
  conversationId?: string;
  /** Your own end user. References and replays made under a scope need that scope. */
  scope?: string;
  /** The name under which the dashboard lists this call. */
  agent?: string;
  /** The model that reads the view, which prices the saving. */
  model?: string;
  /** A hard cap on the view in o200k_base tokens, markers included. Default: Keepline chooses. */
  budget?: number;
  /** @default "balanced" */
  scorer?: Scorer;
  /** Pass the output whole. */
  full?: boolean;
  /** Where the client would have cut the output anyway. Savings are counted from there, and from 50 up it caps the view. */
  clientLimitTokens?: number;
  /** The client keeps the original itself, so a workspace that stores no text may still cut. */
  clientStore?: boolean;
}

/** What the model reads in place of a tool's result. */
export interface View {
  text: string;
  mode: Mode;
  reason: Reason;
  /** Opens the original with `expand`. Absent when the view is the original. */
  ref?: string;
  /** The scorer that ran. */
  scorer: Scorer;
  tokensBefore: number;
  tokensAfter: number;
  kept: KeptRange[];
}
