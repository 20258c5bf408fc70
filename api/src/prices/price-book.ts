import type { Price, Rates } from "@keepline/core/contracts";
import { eq } from "drizzle-orm";
import type { Queryable } from "../db/database.ts";
import { listRates } from "./list-rates.ts";
import { customPrices } from "./tables.ts";

/** A model's rates, or null where it has no price. */
export type RatesOf = (model: string) => Rates | null;

/** A workspace's prices for the length of one request. */
export async function readPriceBook(db: Queryable, workspaceId: string) {
  const rows = await db.select().from(customPrices).where(eq(customPrices.workspaceId, workspaceId));
  const custom = new Map(rows.map(({ model, rates }) => [model, rates]));
  const known = new Map<string, Rates | null>(custom);

  const ratesOf: RatesOf = (model) => {
    if (!known.has(model)) known.set(model, listRates(model));
    return known.get(model) ?? null;
  };

  function describe(model: string): Price {
    const rates = ratesOf(model);
    const listed = rates ? "list" : "unknown";
    return { model, source: custom.has(model) ? "custom" : listed, rates, listRates: listRates(model) };
  }

  return { ratesOf, describe, customModels: [...custom.keys()] };
}
