import type { Reason } from "@keepline/core/protocol";
import { type KeeplineError, toKeeplineError } from "../keepline-error.ts";

/** Why a result went whole after this fault. */
export function reasonFor({ code, status }: KeeplineError): Reason {
  if (code === "quota_exceeded" || code === "engine_failed") return code;
  if (status === 429) return "rate_limited";
  if (status === 401 || status === 403) return "unauthorized";
  if (status === 400) return "invalid_request";
  return status === 413 ? "too_large" : "api_unavailable";
}

export function storeError(error: unknown): KeeplineError {
  return toKeeplineError(error, "store_failed", "The store failed");
}

export function engineError(error: unknown): KeeplineError {
  return toKeeplineError(error, "engine_failed", "The local engine failed");
}

/** What a model reads when `expand` fails. Each text says what to do, so that it does not ask without end. */
export function adviceFor({ code, status }: KeeplineError): string {
  const rerun = "Run the tool again to get its output.";
  if (code === "ref_expired") return `[This reference has expired. ${rerun}]`;
  if (code === "ref_not_found") return `[This reference is unknown or has expired. ${rerun}]`;
  if (status === 400 || status === 413) return "[expand cannot answer this. Give the view's ref and a page.]";
  return `[Keepline cannot be reached just now, so do not repeat this call. ${rerun}]`;
}
