import type { ModelUsage } from "@keepline/core/protocol";
import { asCount, asObject, isObject } from "./json.ts";
import { splitUsage } from "./split-usage.ts";

/** OpenAI's two APIs differ only in the fields' names. */
export function readOpenAIUsage(response: unknown, input: string, output: string): ModelUsage | undefined {
  const { usage } = asObject(response);
  if (!isObject(usage)) return undefined;
  const details = asObject(usage[`${input}_details`]);
  return splitUsage({
    totalInput: asCount(usage[input]),
    cacheRead: asCount(details.cached_tokens),
    cacheWrite: asCount(details.cache_write_tokens),
    output: asCount(usage[output]),
  });
}
