import { randomUUID } from "node:crypto";
import type { Mode, ReportEvent, ResultEvent } from "@keepline/core/protocol";
import type { CallEvent, ExpandEvent, LedgerEvent } from "../accounting/events.ts";
import { sha256 } from "../ids.ts";

/** Short enough for three names to fit one entry of a Postgres index. */
const MAX_NAME_LENGTH = 200;

/** A newer client may know reasons and scorers that this server does not. */
export type Report =
  | Exclude<ReportEvent, ResultEvent>
  | (Omit<ResultEvent, "reason" | "scorer"> & { reason: string; scorer?: string });

/** A call that the server decided. A replay is not one. */
export interface ServedCall {
  keyId: string;
  at: number;
  replayKey?: string;
  callId?: string;
  conversationId?: string;
  scope?: string;
  agent?: string;
  tool?: string;
  model?: string;
  mode: Mode;
  reason: string;
  scorer: string;
  tokensBefore: number;
  tokensAfter: number;
  chargedTokens: number;
  clientLimitTokens?: number;
  /** The request's own budget. */
  budget?: number;
  ref?: string;
  latencyMs: number;
  shadowTokens?: number;
  repeatOf?: string;
}

export interface ServedExpand {
  /** @default now */
  at?: number;
  keyId: string;
  ref: string;
  tokens: number;
  contextTokens?: number;
}

/** Postgres text holds neither NUL nor half a surrogate pair. */
export function cleanName(name = ""): string {
  return name.slice(0, MAX_NAME_LENGTH).toWellFormed().replaceAll("\0", "\uFFFD");
}

export function fromServedCall(workspaceId: string, call: ServedCall): CallEvent {
  const event = toCall(workspaceId, call.keyId, newEventId(), call);
  event.chargedTokens = call.chargedTokens;
  event.shadowTokens = call.shadowTokens;
  event.capped = call.budget === undefined ? undefined : true;
  return event;
}

export function fromServedExpand({
  at = Date.now(),
  keyId,
  ref,
  tokens,
  contextTokens,
}: ServedExpand): ExpandEvent {
  const id = newEventId();
  const names = { keyId, agent: "", tool: "", model: "" };
  return {
    type: "expand",
    id,
    thread: id,
    at,
    ...names,
    ref: cleanId(ref),
    tokens,
    contextTokens,
  };
}

export function fromReport(workspaceId: string, keyId: string, report: Report, at: number): LedgerEvent {
  const id = digest(workspaceId, report.id);
  if (report.type === "result") return toCall(workspaceId, keyId, id, { ...report, at });
  const thread = threadOf(workspaceId, report) ?? id;
  const [agent, model] = [cleanName(report.agent), cleanName(report.model)];
  if (report.type === "request") {
    const { usage, definitionTokens, cacheBreak } = report;
    return { type: "request", id, thread, at, keyId, agent, model, usage, definitionTokens, cacheBreak };
  }
  const { tokens, contextTokens } = report;
  const [tool, callId, ref] = [cleanName(report.tool), cleanId(report.callId), cleanId(report.ref)];
  return { type: "expand", id, thread, at, keyId, agent, model, tool, tokens, contextTokens, callId, ref };
}

type AnyCall = Omit<Extract<Report, { type: "result" }>, "type" | "id"> & { at: number };

function toCall(workspaceId: string, keyId: string, id: string, call: AnyCall): CallEvent {
  return {
    type: "call",
    id,
    thread: threadOf(workspaceId, call) ?? id,
    at: Math.round(call.at),
    keyId,
    agent: cleanName(call.agent),
    model: cleanName(call.model),
    tool: cleanName(call.tool),
    mode: call.mode,
    reason: cleanName(call.reason),
    scorer: call.scorer && cleanName(call.scorer),
    tokensBefore: call.tokensBefore,
    tokensAfter: call.tokensAfter,
    clientLimitTokens: call.clientLimitTokens,
    estimated: call.estimated,
    // Whole numbers add up exactly, in any order.
    latencyMs: call.latencyMs && Math.round(call.latencyMs),
    callId: cleanId(call.callId),
    replayKey: cleanId(call.replayKey),
    ref: cleanId(call.ref),
    repeatOf: cleanId(call.repeatOf),
  };
}

function threadOf(workspaceId: string, event: { scope?: string; conversationId?: string; callId?: string }) {
  const { scope, conversationId, callId } = event;
  if (conversationId) return digest(workspaceId, scope, conversationId);
  return callId ? digest(workspaceId, scope, null, callId) : undefined;
}

/** An id is only ever compared, so one that is long or odd is kept as its digest. */
function cleanId(id: string | undefined): string | undefined {
  if (!id) return undefined;
  return /^[\w-]{1,40}$/.test(id) ? id : digest(id);
}

function digest(...parts: unknown[]): string {
  return sha256(JSON.stringify(parts)).slice(0, 32);
}

function newEventId(): string {
  return randomUUID().replaceAll("-", "");
}
