import type { Reason } from "@keepline/core/protocol";

interface Description {
  label: string;
  detail: string;
}

const REASONS: Record<Reason, Description> = {
  cut: { label: "Trimmed", detail: "What did not serve the intent was cut." },
  cleaned: { label: "Cleaned", detail: "Only noise went, such as colour codes or markup." },
  fits_budget: { label: "Already small", detail: "It fitted the budget as it was." },
  small_saving: { label: "Too little to gain", detail: "A cut would not have paid for one expand." },
  schema: { label: "A schema", detail: "Tool definitions and JSON Schemas always pass whole." },
  instructions: { label: "Instructions", detail: "A model never expands a rule that it has not seen." },
  source_file: { label: "A source file", detail: "The agent may need all of it to edit it." },
  needs_all: { label: "Needed in full", detail: "The intent asked for every record." },
  already_shrunk: { label: "Already shrunk", detail: "It was a view, or the result of an expand." },
  marked_full: { label: "Marked as full", detail: "The client asked for this result whole." },
  never_trim: { label: "Never trim", detail: "A policy keeps this result whole." },
  shadow: { label: "Shadow mode", detail: "Passed whole, with the possible saving recorded apart." },
  loosened: { label: "Loosened", detail: "Trimming this tool lost money, so Keepline paused it." },
  repeated_call: {
    label: "Repeated call",
    detail: "The agent asked again after a trim, so it got what was cut.",
  },
  no_store: { label: "Nowhere to store", detail: "Neither the workspace nor the client stores originals." },
  store_failed: { label: "Store failed", detail: "The original could not be saved, so nothing was cut." },
  engine_failed: { label: "Engine failed", detail: "Shrinking failed or took too long." },
  too_large: { label: "Too large", detail: "It was above the size limit." },
  invalid_request: { label: "Request refused", detail: "A field was not valid, such as an empty scope." },
  api_unavailable: {
    label: "Keepline unreachable",
    detail: "The server was slow or down, and the agent went on.",
  },
  rate_limited: { label: "Rate limited", detail: "The key made too many requests in a minute." },
  quota_exceeded: { label: "Quota used up", detail: "The month's tokens were spent." },
  unauthorized: { label: "Key refused", detail: "The key was wrong, expired or revoked." },
};

const byName = new Map(Object.entries(REASONS));

/** Clients may report reasons of their own, which are shown as they came. */
export function describeReason(reason: string): Description {
  return byName.get(reason) ?? { label: reason, detail: "Reported by the client." };
}
