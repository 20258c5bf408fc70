import type { ShrinkRequest, View } from "@keepline/core/protocol";
import type { ClientOptions, DebugEntry } from "./options.ts";

export function logDecision(
  debug: ClientOptions["debug"],
  { tool, callId }: ShrinkRequest,
  view: View,
  { replayed, startedAt }: { replayed: boolean; startedAt: number },
): void {
  if (!debug) return;
  const { text: _text, kept: _kept, ...decision } = view;
  const entry = { ...decision, tool, callId, replayed, latencyMs: performance.now() - startedAt };
  // Standard output may be a protocol's, as in an MCP server.
  if (debug === true) console.error(formatEntry(entry));
  else debug(entry);
}

function formatEntry(entry: DebugEntry): string {
  const { tool = "result", mode, reason, tokensBefore, tokensAfter, replayed, latencyMs } = entry;
  const why = replayed ? `${reason}, replayed` : reason;
  return `[keepline] ${tool}: ${mode} (${why}), ${tokensBefore} → ${tokensAfter} tokens, ${latencyMs.toFixed(1)} ms`;
}
