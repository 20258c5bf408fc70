import { deletePriceContract, listPricesContract, setPriceContract } from "@keepline/core/contracts";
import { DONE, implement } from "../http/implement.ts";
import { deletePrice, listPrices, setPrice } from "./prices.ts";

export const priceRoutes = [
  implement(listPricesContract, async ({ services, caller }) => ({
    prices: await listPrices(services, caller.workspace.id),
  })),
  implement(setPriceContract, ({ services, caller, body }) =>
    setPrice(services, caller.workspace.id, body.model, body.rates),
  ),
  implement(deletePriceContract, async ({ services, caller, query }) => {
    await deletePrice(services, caller.workspace.id, query.model);
    return DONE;
  }),
];
