import type { ModelUsage } from "@keepline/core/protocol";
import { asCount, asObject, isObject } from "./json.ts";

/** OpenAI's input count includes the cached tokens. Its two APIs differ only in the fields' names. */
export function readOpenAIUsage(response: unknown, input: string, output: string): ModelUsage | undefined {
  const { usage } = asObject(response);
  if (!isObject(usage)) return undefined;
  const details = asObject(usage[`${input}_details`]);
  const cacheReadTokens = asCount(details.cached_tokens);
  const cacheWriteTokens = asCount(details.cache_write_tokens);
  return {
    inputTokens: asCount(asCount(usage[input]) - cacheReadTokens - cacheWriteTokens),
    cacheReadTokens,
    cacheWriteTokens,
    outputTokens: asCount(usage[output]),
  };
}
