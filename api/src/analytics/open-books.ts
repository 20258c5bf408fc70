import { type RatesOf, readPriceBook } from "../prices/price-book.ts";
import type { Services } from "../services.ts";

/** What every read of figures begins with: brings the ledger up to date, and loads the prices. */
export async function openBooks({ db, ledger }: Services, workspaceId: string): Promise<RatesOf> {
  const [{ ratesOf }] = await Promise.all([readPriceBook(db, workspaceId), ledger.settle(workspaceId)]);
  return ratesOf;
}
