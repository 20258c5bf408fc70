import type { ModelUsage } from "@keepline/core/protocol";

/** OpenAI and the frameworks count cached tokens into the input. Keepline's three input counts do not overlap. */
export function splitUsage(usage: {
  totalInput?: number;
  cacheRead?: number;
  cacheWrite?: number;
  output?: number;
}): ModelUsage {
  const { totalInput = 0, cacheRead = 0, cacheWrite = 0, output = 0 } = usage;
  return {
    inputTokens: Math.max(0, totalInput - cacheRead - cacheWrite),
    cacheReadTokens: cacheRead,
    cacheWriteTokens: cacheWrite,
    outputTokens: output,
  };
}
