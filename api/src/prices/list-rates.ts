import type { Rates } from "@keepline/core/contracts";
import { calcPrice, type ModelPrice } from "@pydantic/genai-prices";
import { DAY_MS, floorTo } from "../ledger/spans.ts";

/** Today's list price, from the table that ships with the package. Null where it has none. */
export function listRates(model: string): Rates | null {
  const price = findPrice(model);
  const rate = (name: string) => {
    const value = price?.[`${name}_mtok`];
    // Rollups do not know each request's length, so long-context tiers are left out.
    return typeof value === "object" ? value.base : value;
  };
  const input = rate("input");
  if (input === undefined) return null;
  // A provider that names no cache price charges the input price.
  return {
    input,
    cacheWrite: rate("cache_write") ?? input,
    cacheRead: rate("cache_read") ?? input,
    output: rate("output") ?? 0,
  };
}

/** Frameworks and routers write `openai/gpt-5` or `openai:gpt-5`; Bedrock writes `us.anthropic.claude-…`. */
function findPrice(model: string): ModelPrice | undefined {
  // Noon, so that an off-peak price cannot make a figure depend on when it is read.
  const timestamp = new Date(floorTo(Date.now(), DAY_MS) + DAY_MS / 2);
  const find = (name: string, providerId?: string) =>
    calcPrice({}, name, { providerId, timestamp })?.model_price;
  const [, provider, name] = /^([\w-]+)[/:](.+)$/.exec(model) ?? [];
  if (name) return find(name, provider) ?? find(name) ?? find(model, "openrouter");
  return find(model) ?? (/^[a-z.]+\./.test(model) ? find(model, "aws") : undefined);
}
