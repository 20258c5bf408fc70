import { z } from "zod";
import { defineContract } from "./contract.ts";
import { done, label } from "./fields.ts";

const tag = "Prices";
const rate = z.number().min(0).max(100_000);
const model = label.meta({ example: "claude-sonnet-4-5" });

export const rates = z
  .object({
    input: rate.meta({ example: 3 }),
    cacheWrite: rate.meta({ example: 3.75 }),
    cacheRead: rate.meta({ example: 0.3 }),
    output: rate.meta({ example: 15 }),
  })
  .meta({ description: "US dollars for a million tokens." });
export type Rates = z.infer<typeof rates>;

const price = z.object({
  model: z.string(),
  source: z.enum(["list", "custom", "unknown"]),
  rates: rates.nullable(),
  listRates: rates.nullable().meta({ description: "What applies without the custom price." }),
});
export type Price = z.infer<typeof price>;

export const listPricesContract = defineContract({
  method: "get",
  path: "/api/prices",
  access: "member",
  tag,
  summary: "List the prices of the models in use, and custom prices",
  reply: z.object({ prices: z.array(price) }),
});

export const setPriceContract = defineContract({
  method: "put",
  path: "/api/prices",
  access: "owner",
  tag,
  summary: "Override or add a model's price. Past figures change with it",
  body: z.object({ model, rates }),
  reply: price,
});

export const deletePriceContract = defineContract({
  method: "delete",
  path: "/api/prices",
  access: "owner",
  tag,
  summary: "Remove a custom price",
  query: z.object({ model }),
  reply: done,
});
