import type { Price, Rates } from "@keepline/core/contracts";
import { and, eq } from "drizzle-orm";
import { listNames } from "../analytics/list-names.ts";
import { ApiError } from "../errors.ts";
import type { Services } from "../services.ts";
import { readPriceBook } from "./price-book.ts";
import { customPrices } from "./tables.ts";

/** Each figure that is read loads all of them. */
const MAX_CUSTOM_PRICES = 500;

export async function listPrices(services: Services, workspaceId: string): Promise<Price[]> {
  const [{ models }, { describe, customModels }] = await Promise.all([
    listNames(services, workspaceId),
    readPriceBook(services.db, workspaceId),
  ]);
  return [...new Set([...models, ...customModels.sort()])].map(describe);
}

export async function setPrice(
  { db }: Services,
  workspaceId: string,
  model: string,
  rates: Rates,
): Promise<Price> {
  const { customModels } = await readPriceBook(db, workspaceId);
  if (customModels.length >= MAX_CUSTOM_PRICES && !customModels.includes(model)) {
    throw new ApiError("conflict", `A workspace may have ${MAX_CUSTOM_PRICES} custom prices.`);
  }
  await db
    .insert(customPrices)
    .values({ workspaceId, model, rates })
    .onConflictDoUpdate({ target: [customPrices.workspaceId, customPrices.model], set: { rates } });
  return (await readPriceBook(db, workspaceId)).describe(model);
}

export async function deletePrice({ db }: Services, workspaceId: string, model: string): Promise<void> {
  const { count } = await db
    .delete(customPrices)
    .where(and(eq(customPrices.workspaceId, workspaceId), eq(customPrices.model, model)));
  if (count === 0) throw new ApiError("not_found", "This model has no custom price.");
}
